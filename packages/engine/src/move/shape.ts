import {
  Cursor,
  parseCreateTable,
  quoteId,
  quoteTable,
  type Session,
  showCreateTable,
  type TableItem,
  tokenize,
} from '@railswitch/mysql';
import type { Place } from '../sync/index.ts';
import type { Connected } from './facts.ts';

/** The labels of an ENUM or SET as hex literals, from a scratch column that is given each of them in turn. */
async function exactLabels(session: Session, place: Place, column: string, numbers: bigint[]): Promise<string> {
  const scratch = quoteTable({ database: place.database, table: '_rs_labels' });
  await session.run(`CREATE TEMPORARY TABLE ${scratch} (n BIGINT UNSIGNED PRIMARY KEY)
    SELECT 0 AS n, ${quoteId(column)} AS label FROM ${quoteTable(place)} LIMIT 0`);
  try {
    await session.run(`INSERT INTO ${scratch} (n, label) VALUES ${numbers.map((n) => `(${n}, ${n})`).join()}`);
    const rows = await session.rows(`SELECT HEX(CONCAT(label)) FROM ${scratch} ORDER BY n`);
    return rows.map(([hex]) => `x'${hex}'`).join();
  } finally {
    if (!session.closed) await session.run(`DROP TEMPORARY TABLE ${scratch}`);
  }
}

/** Mends what MySQL prints for a column but would not read back as the same. */
async function columnSql(session: Session, place: Place, { name, sql }: TableItem): Promise<string> {
  const cursor = new Cursor(tokenize(sql));
  const [, type] = cursor.tokens;
  cursor.position = 2;
  const inside = cursor.group() ?? [];
  const [keyword, collation] = cursor.rest();
  // A collation that the column merely inherits would be taken for its own.
  const own =
    keyword?.keyword === 'COLLATE' && collation ? sql.slice(0, keyword.start - 1) + sql.slice(collation.end) : sql;
  const [start, end] = [inside[0]?.start ?? 0, inside.at(-1)?.end ?? 0];
  // In a label, a question mark stands for any character that utf8mb3 lacks.
  if (!sql.slice(start, end).includes('?')) return own;
  const numbers = Array.from({ length: (inside.length + 1) / 2 }, (_, at) =>
    type!.keyword === 'SET' ? 1n << BigInt(at) : BigInt(at + 1),
  );
  return own.slice(0, start) + (await exactLabels(session, place, name, numbers)) + own.slice(end);
}

/** What follows the name in a CREATE TABLE that gives the same definition, without the counter. */
export function readShape(context: Connected, place: Place): Promise<string> {
  return context.sessions.use(place.server, async (session) => {
    const { items, options } = parseCreateTable(await showCreateTable(session, place));
    const lines = [];
    for (const item of items) lines.push(item.kind === 'column' ? await columnSql(session, place, item) : item.sql);
    return `(\n  ${lines.join(',\n  ')}\n) ${options.replace(/(?<=ENGINE=InnoDB) AUTO_INCREMENT=\d+/, '')}`;
  });
}
