import { Cursor, quoteId, readForeignKeys, renderTokens, type TableItem, tokenize, sameName } from '@railswitch/mysql';
import { readClauses } from '../read/clauses.ts';
import { invalidSql, type Statement } from '../read/statement.ts';
import { foreignKeySql, itemSignature, type OwnKey, readShapes, type Shape } from '../shape.ts';
import { inScratch } from '../twins.ts';
import { type Bench, tryStatement } from './bench.ts';

const RESET: Record<string, string> = {
  COMMENT: "''",
  COMPRESSION: "''",
  ENCRYPTION: "'N'",
  ROW_FORMAT: 'DEFAULT',
  PACK_KEYS: 'DEFAULT',
  STATS_AUTO_RECALC: 'DEFAULT',
  STATS_PERSISTENT: 'DEFAULT',
  STATS_SAMPLE_PAGES: 'DEFAULT',
  TABLESPACE: 'innodb_file_per_table',
};

/** The statements that turn the live tables into the declared ones. Tables that are not declared are left alone. */
export async function declare(bench: Bench, given: Statement[], shapes: Map<string, Shape>): Promise<Statement[]> {
  const creates = given.filter(({ verb }) => verb === 'create');
  for (const statement of given) {
    const { verb, table, line, optional } = statement;
    const first = creates.find((create) => create.table === table);
    // A dump puts DROP TABLE IF EXISTS before each CREATE TABLE.
    if (
      first === statement ||
      (verb === 'drop' && optional && first && given.indexOf(first) > given.indexOf(statement))
    )
      continue;
    throw invalidSql(
      line,
      verb === 'create'
        ? `${table} is declared twice.`
        : 'a declarative change takes only CREATE TABLE statements. Submit this one without "declarative".',
    );
  }
  const { id, session, site } = bench;
  const names = creates.map(({ table }) => table);
  const wanted = await inScratch(session, id, site.database, async (scratch) => {
    for (const create of creates)
      await tryStatement(bench, scratch, create, (model) => (names.includes(model) ? scratch : site.database));
    return readShapes(
      session,
      scratch,
      names,
      creates.some(({ parents }) => parents.length > 0) ? await readForeignKeys(session) : [],
    );
  });

  // Foreign keys go first and come back last, so that the order of the tables does not matter.
  const phases = creates.map((create): Statement[][] => {
    const [from, to] = [shapes.get(create.table), wanted.get(create.table)];
    if (!from || !to) return [[], [{ ...create, foreignKeyChecks: false }], []];
    const alter = (clauses: string[], tail = '', parents: string[] = []): Statement[] => {
      const tokens = tokenize(`${clauses.join(', ')} ${tail}`);
      const plain = { verb: 'alter', optional: false, like: null, counter: null, foreignKeyChecks: false } as const;
      return tokens.length === 0 ? [] : [{ ...create, ...plain, ...readClauses(tokens, create.line), parents }];
    };
    const columns = columnClauses(from, to);
    if (/[\u{10000}-\u{10ffff}]/u.test(create.tail) && columns.some((clause) => / (enum|set)\(.*\?/.test(clause))) {
      throw invalidSql(
        create.line,
        'MySQL cannot show ENUM and SET labels with four-byte characters, such as emoji. Change that column with ALTER TABLE.',
      );
    }
    const lacking = (keys: OwnKey[], others: OwnKey[]) =>
      keys.filter((key) => !others.some((other) => foreignKeySql(other) === foreignKeySql(key)));
    const added = lacking(to.foreignKeys, from.foreignKeys);
    const [oldOptions, options] = [readOptions(from), readOptions(to)];
    const partitioning =
      oldOptions.partitioning === options.partitioning ? '' : options.partitioning || 'REMOVE PARTITIONING';
    return [
      alter(lacking(from.foreignKeys, to.foreignKeys).map(({ name }) => `DROP FOREIGN KEY ${quoteId(name)}`)),
      alter([...columns, ...indexClauses(from, to), ...optionClauses(oldOptions.values, options.values)], partitioning),
      alter(
        added.map((key) => `ADD ${foreignKeySql(key)}`),
        '',
        added.map(({ parent }) => parent.table),
      ),
    ];
  });
  return [0, 1, 2].flatMap((phase) => phases.flatMap((statements) => statements[phase] ?? []));
}

function columnClauses(from: Shape, to: Shape): string[] {
  const columns = ({ items }: Shape) => items.filter(({ kind }) => kind === 'column');
  const [old, wanted] = [columns(from), columns(to)];
  const stays = (item: TableItem) => wanted.some(({ name }) => sameName(name, item.name));
  const unplaced = old.filter(stays);
  const changes = wanted.flatMap((item, at) => {
    const index = unplaced.findIndex(({ name }) => sameName(name, item.name));
    const previous = wanted[at - 1];
    const position = previous ? ` AFTER ${quoteId(previous.name)}` : ' FIRST';
    const [existing] = index < 0 ? [] : unplaced.splice(index, 1);
    if (!existing) return `ADD COLUMN ${item.sql}${unplaced.length > 0 ? position : ''}`;
    if (index === 0 && itemSignature(from, existing) === itemSignature(to, item)) return [];
    return `MODIFY COLUMN ${item.sql}${index > 0 ? position : ''}`;
  });
  return [...old.filter((item) => !stays(item)).map(({ name }) => `DROP COLUMN ${quoteId(name)}`), ...changes];
}

function indexClauses(from: Shape, to: Shape): string[] {
  const onlyIn = (a: Shape, b: Shape) =>
    a.items.filter(({ kind, sql }) => kind !== 'column' && !b.items.some((item) => item.sql === sql));
  const drop = ({ kind, name }: TableItem) =>
    kind === 'primary' ? 'DROP PRIMARY KEY' : `DROP ${kind === 'check' ? 'CHECK' : 'KEY'} ${quoteId(name)}`;
  return [...onlyIn(from, to).map(drop), ...onlyIn(to, from).map(({ sql }) => `ADD ${sql}`)];
}

function readOptions({ options }: Shape): { values: Map<string, string>; partitioning: string } {
  const cursor = new Cursor(tokenize(options));
  const values = new Map<string, string>();
  while (!cursor.done && cursor.keyword !== 'PARTITION') {
    cursor.take('DEFAULT');
    const name = cursor.keyword;
    cursor.position++;
    cursor.take('=');
    values.set(name, cursor.tokens[cursor.position++]?.text ?? '');
  }
  return { values, partitioning: renderTokens(cursor.rest()) };
}

function optionClauses(from: Map<string, string>, to: Map<string, string>): string[] {
  const charset = (values: Map<string, string>) =>
    ['CHARSET', 'COLLATE'].flatMap((name) => (values.has(name) ? `${name}=${values.get(name)}` : [])).join(' ');
  const changed = [...new Set([...from.keys(), ...to.keys()])].filter(
    (name) => !['CHARSET', 'COLLATE'].includes(name) && from.get(name) !== to.get(name),
  );
  return [
    ...(charset(from) === charset(to) ? [] : [charset(to)]),
    ...changed.map((name) => `${name}=${to.get(name) ?? RESET[name] ?? 0}`),
  ];
}
