import type { Link } from '../backend/index.ts';
import { type Response, SqlError, Status } from '../protocol/index.ts';
import { lastInsertId, type Statement } from '../sql/index.ts';
import type { Atlas } from '../topology/index.ts';
import type { Client } from './client.ts';
import { type Request, send } from './request.ts';

export interface Use {
  writes: boolean;
  /** The rules that sent it there, if it uses tables. */
  atlas: Atlas | undefined;
}

const outsideTransactions = new Set(['set', 'role', 'diagnostics']);

/** Runs a statement on one link, within the client's transaction, and passes the answer on as it comes. */
export async function relay(
  client: Client,
  request: Request,
  link: Link,
  sql: string,
  { writes, atlas }: Use,
): Promise<void> {
  const { transaction, wire } = client;
  const { statement } = request;
  const { variables } = client.links;
  if (writes && transaction.writer && transaction.writer !== link) await transaction.refuseSecondWriter(link);
  if (transaction.mustJoin(link) && (atlas || !outsideTransactions.has(statement.kind))) await transaction.join(link);
  if (atlas) transaction.usesTables(link, atlas);
  if (statement.pins) link.pinned = true;
  if (statement.kind !== 'set') variables.mayHaveChanged(statement.variables);

  const wasOpen = link.inTransaction;
  const flags = request.flags | (transaction.begin !== undefined && !wasOpen ? Status.inTransaction : 0);
  const readFile = statement.tokens[0]?.keyword === 'LOAD' ? () => wire.read() : undefined;
  let response: Response;
  try {
    response = await send(link, request, sql, wire, { flags, readFile });
  } catch (error) {
    // A procedure keeps what it wrote before it failed.
    if (writes && statement.pins && transaction.joined.has(link)) transaction.writer = link;
    if (error instanceof SqlError) await transaction.settleAfterError(link, wasOpen);
    throw error;
  }
  if (writes && link.inTransaction) transaction.writer = link;
  if (response.generatedId) variables.mayHaveChanged([lastInsertId]);
  if (statement.kind === 'lock') client.locked = link;
  if (statement.kind === 'role') link.role = variables.role = sql;
  const wasAutocommit = transaction.autocommit;
  client.follow(link.status);
  if (transaction.isUnsettled(link, wasOpen)) await transaction.settle(link, false);
  else if (transaction.autocommit && !wasAutocommit) await transaction.end('COMMIT');
  if (statement.kind === 'set') await noteSet(client, statement, response);
}

async function noteSet(client: Client, { variables: names }: Statement, { warnings }: Response): Promise<void> {
  const { variables, all } = client.links;
  variables.mayHaveChanged(names);
  if (names.some((name) => /sql_mode|character_set/.test(name))) client.settings = undefined;
  if (names.some((name) => name.includes('auto_increment'))) for (const link of all) link.ids &&= 'overwritten';
  // Saved at once, they outlive their server; but saving would wipe warnings that the client may yet ask for.
  if (warnings === 0) await variables.save();
}
