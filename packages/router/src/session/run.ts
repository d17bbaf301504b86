import { fromWire, parameterValue, refusal } from '../protocol/index.ts';
import type { Kind, Statement } from '../sql/index.ts';
import { nameOf } from '../topology/index.ts';
import type { Client } from './client.ts';
import { kill } from './kill.ts';
import { listKeyspaces, listTables, replyTexts } from './listings.ts';
import type { Request } from './request.ts';
import { runRouted } from './routed.ts';

type Handler = (client: Client, request: Request) => Promise<void> | void;

const has = ({ tokens }: Statement, keyword: string) =>
  tokens.some((token, at) => token.keyword === keyword && tokens[at - 1]?.keyword !== 'NO');

async function commitFirst(client: Client, request: Request): Promise<void> {
  if (client.transaction.open) await client.transaction.end('COMMIT');
  if (request.statement.kind === 'lock') await unlockTables(client);
  client.rest();
  return runRouted(client, request);
}

async function unlockTables(client: Client): Promise<void> {
  if (!client.locked) return;
  await client.transaction.end('COMMIT');
  await client.locked.run('UNLOCK TABLES');
  client.locked = undefined;
}

async function begin(client: Client, request: Request): Promise<void> {
  const { transaction, links, context } = client;
  const { statement, template, target } = request;
  if (transaction.open || transaction.doomed) await transaction.end('COMMIT');
  await unlockTables(client);
  transaction.begin = template.sql;
  if (has(statement, 'SNAPSHOT') && target) {
    // The snapshot is due now, so it cannot wait for the statements that show where it is needed.
    const { atlas } = context;
    for (const shard of atlas.layoutsOf(target).flatMap(({ shards }) => shards)) {
      const link = await links.visit(shard);
      if (transaction.mustJoin(link)) await transaction.join(link);
      transaction.usesTables(link, atlas);
    }
  }
  client.replyOk(request.flags);
}

async function end(client: Client, { statement, flags }: Request): Promise<void> {
  const { transaction } = client;
  const { doomed, begin: begun } = transaction;
  const commits = statement.tokens[0]?.keyword === 'COMMIT';
  await transaction.end(commits ? 'COMMIT' : 'ROLLBACK');
  if (doomed && commits) throw doomed;
  if (has(statement, 'CHAIN')) transaction.begin = begun ?? 'BEGIN';
  client.replyOk(flags);
  if (has(statement, 'RELEASE')) client.wire.end();
}

async function savepoint(client: Client, request: Request): Promise<void> {
  const { transaction } = client;
  const { sql } = request.template;
  const link = await client.anywhere();
  if (transaction.mustJoin(link)) await transaction.join(link);
  for (const each of new Set([link, ...transaction.joined])) await each.run(sql);
  if (transaction.open) transaction.savepoints.push(sql);
  client.replyOk(request.flags);
}

const characteristic = 'ISOLATION LEVEL (READ (UN)?COMMITTED|REPEATABLE READ|SERIALIZABLE)|READ (ONLY|WRITE)';

/** What the router answers by itself must be well-formed, as no server would see a mistake in it. */
const grammar: Partial<Record<Kind, RegExp>> = {
  begin: /^(BEGIN( WORK)?|START TRANSACTION(( ,)? (WITH CONSISTENT SNAPSHOT|READ ONLY|READ WRITE))*)$/,
  end: /^\w+( WORK)?( AND( NO)? CHAIN)?(( NO)? RELEASE)?$/,
  'next-transaction': new RegExp(`^SET TRANSACTION (${characteristic})( , (${characteristic}))?$`),
  kill: /^KILL( QUERY| CONNECTION)? \?$/,
  unlock: /^UNLOCK TABLES?$/,
  keyspaces: /^SHOW \w+( LIKE \?)?$/,
};

const handlers: Partial<Record<Kind, Handler>> = {
  begin,
  end,
  savepoint,
  ddl: commitFirst,
  lock: commitFirst,
  listing: listTables,
  keyspaces: listKeyspaces,
  async unlock(client, { flags }) {
    await unlockTables(client);
    // This also ends FLUSH TABLES WITH READ LOCK.
    for (const link of client.links.all) if (link.pinned) await link.run('UNLOCK TABLES');
    client.replyOk(flags);
  },
  'next-transaction'(client, { template, flags }) {
    if (client.transaction.snapshots.size > 0 || client.transaction.begin)
      throw refusal("a transaction's characteristics cannot change while it is in progress");
    client.transaction.characteristics = [...client.transaction.characteristics.slice(-1), template.sql];
    client.replyOk(flags);
  },
  async use(client, { statement, flags }) {
    const [, ...name] = statement.tokens.map(({ value }) => value);
    await client.use(fromWire(name.join('')));
    client.replyOk(flags);
  },
  async kill(client, { statement, template, flags, binary }) {
    const [parameter] = binary?.execution.parameters ?? [];
    const bound = parameter && parameterValue(parameter);
    await kill(client, Number(bound && 'value' in bound ? bound.value : template.slots[0]), has(statement, 'QUERY'));
    client.replyOk(flags);
  },
  xa() {
    throw refusal('an XA transaction could not follow its tables through a switch');
  },
  'current-database'(client, request) {
    const { target } = client;
    replyTexts(client, request, `${request.statement.tokens[1]?.text}()`, [target && nameOf(target)]);
  },
};

/** Whether the router answers the statement with a plain OK, so that no server need prepare it. */
export const isRoutersOwn = ({ kind }: Statement) => /^(begin|end|savepoint|unlock|next-transaction|use)$/.test(kind);

export function run(client: Client, request: Request): Promise<void> | void {
  const { kind, tokens } = request.statement;
  const { doomed } = client.transaction;
  if (doomed && kind !== 'end' && kind !== 'begin') throw doomed;
  if (grammar[kind]?.test(tokens.map(({ keyword }) => keyword || '_').join(' ')) === false) {
    throw refusal(`the router does not understand this form of ${tokens[0]?.keyword}`);
  }
  return (handlers[kind] ?? runRouted)(client, request);
}
