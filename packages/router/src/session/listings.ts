import { Cursor, isName, quoteId, sameName } from '@railswitch/mysql';
import { resultSink } from '../backend/index.ts';
import { type Column, fromWire, parseRow, renameColumn, row, SqlError, textColumn, toWire } from '../protocol/index.ts';
import { rewrite } from '../sql/index.ts';
import { nameOf, unknownKeyspace } from '../topology/index.ts';
import type { Client } from './client.ts';
import { type Request, send } from './request.ts';

/** Railswitch's own tables and triggers. */
const ours = /^_rs_[0-9a-f]{8}_/;

export function replyTexts(
  client: Client,
  { binary, flags }: Request,
  heading: string,
  texts: (string | undefined)[],
): void {
  const columns = [textColumn(heading)];
  const rows = texts.map((text) => row([text === undefined ? null : Buffer.from(text)], columns, binary !== undefined));
  client.replyRows(columns, rows, flags);
}

export function listKeyspaces(client: Client, request: Request): void {
  const like = request.statement.tokens[2]?.keyword === 'LIKE' ? request.template.slots[0]?.slice(1, -1) : undefined;
  const names = client.context.atlas.topology.keyspaces.map(({ name }) => name).sort();
  replyTexts(
    client,
    request,
    'Database',
    names.filter((name) => like === undefined || isLike(name, like)),
  );
}

function isLike(name: string, pattern: string): boolean {
  // The lengths of the name's starts that the pattern so far matches.
  let matched = [0];
  for (const [part] of pattern.slice(0, 1000).matchAll(/\\+[%_]|[^]/g)) {
    const [shortest = Infinity] = matched;
    if (part === '%') matched = [...Array(name.length + 1).keys()].filter((length) => length >= shortest);
    else
      matched = matched
        .filter((length) => length < name.length && (part === '_' || name[length] === part.at(-1)))
        .map((length) => length + 1);
  }
  return matched.includes(name.length);
}

/** SHOW TABLES, TABLE STATUS and TRIGGERS: each database that serves the keyspace lists the tables that it serves. */
export async function listTables(client: Client, request: Request): Promise<void> {
  const { statement, template } = request;
  const { atlas } = client.context;
  const cursor = new Cursor(statement.tokens);
  cursor.position = statement.tokens.findIndex(({ keyword }) => /^(TABLES|STATUS|TRIGGERS)$/.test(keyword)) + 1;
  const tableCell = statement.tokens[cursor.position - 1]?.keyword === 'TRIGGERS' ? 2 : 0;
  const start = cursor.position;
  const named = cursor.takeAny('FROM', 'IN') ? cursor.name() : null;
  const target = named === null ? request.target : atlas.target(fromWire(named), request.target?.role);
  if (!target)
    throw named === null ? SqlError.of('noDatabase', 'No database selected') : unknownKeyspace(fromWire(named));

  // Programs read the names of tables by this heading, and filter on it.
  const heading = `Tables_in_${named ?? toWire(nameOf(target))}`;
  const uses = statement.tokens.flatMap((token, at) => (isName(token) && sameName(token.value, heading) ? at : []));

  let columns: Column[] | undefined;
  let missing: unknown;
  const found: { table: string; payload: Buffer }[] = [];
  for (const layout of atlas.layoutsOf(target)) {
    const database = toWire(layout.first.database);
    const edits = [
      { start, end: cursor.position, text: ` FROM ${quoteId(database)} ` },
      ...uses.map((at) => ({ start: at, end: at + 1, text: quoteId(`Tables_in_${database}`) })),
    ];
    const rename = (own: string) => own.replace(`Tables_in_${database}`, () => heading);
    const sink = resultSink({
      onColumns: (described) => (columns ??= described.map((column) => renameColumn(column, rename))),
      onRow(payload) {
        const cells = parseRow(payload, columns ?? [], request.binary !== undefined);
        const table = String(cells[tableCell]);
        if (atlas.layoutOf(target, table) === layout && !ours.test(table) && !ours.test(String(cells[0])))
          found.push({ table, payload });
      },
    });
    try {
      await send(await client.links.visit(layout.first), request, rewrite(statement, template, edits), sink);
    } catch (error) {
      if (!SqlError.is(error, 'unknownDatabase')) throw error;
      missing = error;
    }
  }
  if (!columns) throw missing ?? unknownKeyspace(target.keyspace);
  found.sort((a, b) => (a.table < b.table ? -1 : Number(a.table > b.table)));
  client.replyRows(
    columns,
    found.map(({ payload }) => payload),
    request.flags,
  );
}
