import { Cursor, splitTokens, type Token } from '@railswitch/mysql';

export const lastInsertId = '@@session.last_insert_id';

export const characterSetVariables = ['character_set_client', 'character_set_results', 'collation_connection'].map(
  (name) => `@@session.${name}`,
);

/** Variables whose value is read through another; null for those that last one statement or change by themselves. */
const readAs: Record<string, string | null> = {
  character_set_connection: 'collation_connection',
  identity: 'last_insert_id',
  insert_id: null,
  timestamp: null,
  rand_seed1: null,
  rand_seed2: null,
  gtid_next: null,
};

/** The session variables that a SET statement assigns, as expressions that read them. */
export function assignedVariables(tokens: Token[]): string[] {
  let global = false;
  return splitTokens(tokens.slice(1), ',').flatMap((assignment) => {
    const cursor = new Cursor(assignment);
    if (cursor.takeAny('NAMES', 'CHARSET', 'CHARACTER', 'CHAR')) return characterSetVariables;
    if (cursor.takeAny('GLOBAL', 'PERSIST', 'PERSIST_ONLY')) global = true;
    else if (cursor.takeAny('SESSION', 'LOCAL')) global = false;
    if (cursor.take('TRANSACTION'))
      return global ? [] : ['@@session.transaction_isolation', '@@session.transaction_read_only'];
    const [target, operator] = cursor.rest();
    if (!target || (operator?.keyword !== '=' && operator?.keyword !== ':=') || target.keyword === 'PASSWORD')
      return [];
    const pattern = target.type === 'variable' ? /^@@(?:session\.|local\.)?(\w+)$/ : /^(\w+)$/;
    const written = pattern.exec(target.value.toLowerCase())?.[1];
    if (written === undefined || (global && target.type !== 'variable')) return [];
    const name = Object.hasOwn(readAs, written) ? readAs[written] : written;
    return name ? `@@session.${name}` : [];
  });
}

/** The user variables that a statement names and so may change, and the last insert id if it may set that. */
export function touchedVariables(tokens: Token[]): string[] {
  const names = tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (token.keyword === 'LAST_INSERT_ID') return tokens[at + 2]?.keyword === ')' ? [] : lastInsertId;
    if (token.type !== 'variable' || token.text.startsWith('@@')) return [];
    if (token.text !== '@') return token.text.toLowerCase();
    return next?.type === 'quoted' ? `@${next.text}` : [];
  });
  return [...new Set(names)];
}
