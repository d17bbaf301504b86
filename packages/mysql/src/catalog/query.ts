import { errno } from '../connection/errors.ts';
import { quoteText } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';

/** Catalog rows, with NULL as the empty string. */
export async function select<Field extends string>(
  session: Session,
  fields: Record<Field, string>,
  from: string,
): Promise<Record<Field, string>[]> {
  const list = Object.entries<string>(fields).map(([name, sql]) => `IFNULL(${sql}, '') AS \`${name}\``);
  return (await session.records(`SELECT ${list.join(', ')} FROM information_schema.${from}`)) as Record<
    Field,
    string
  >[];
}

/** A predicate that the data dictionary answers from an index. Names are utf8mb3, so others cannot match. */
export function among(column: string, names: string[] | undefined): string {
  if (!names) return 'TRUE';
  const possible = [...new Set(names)].filter((name) => !/[\ud800-\udfff]/.test(name));
  return possible.length > 0 ? `${column} IN (${possible.map(quoteText).join(',')})` : 'FALSE';
}

const DROPPED = new Set([1049, 1146, 1360]);

/** Gives nothing where the subject of a SHOW statement was dropped since it was listed. */
export function ifDropped(error: unknown): never[] {
  if (DROPPED.has(errno(error) ?? 0)) return [];
  throw error;
}

export const show = (session: Session, what: string) => session.rows(`SHOW ${what}`).catch(ifDropped);
