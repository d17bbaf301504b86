import type { Link } from '../backend/index.ts';
import { refusal, SqlError } from '../protocol/index.ts';
import { plan } from '../sharding/index.ts';
import { type Edit, rewrite, type Statement } from '../sql/index.ts';
import type { Layout, Route, ServedShard } from '../topology/index.ts';
import type { Client } from './client.ts';
import { gather } from './gather.ts';
import { insertWithNewId } from './new-ids.ts';
import { relay } from './relay.ts';
import { renames, type Request } from './request.ts';
import { columnsOf } from './table-columns.ts';

const writingKinds = new Set(['write', 'ddl', 'call', 'dynamic']);

/** Sends a statement to the shard or shards that its route and its values lead to. */
export function dispatch(client: Client, request: Request, route: Route): Promise<void> {
  const { layout } = route;
  const { kind } = request.statement;
  const role = (layout ?? request.target)?.role ?? 'primary';
  if (role !== 'primary' && (kind === 'write' || kind === 'ddl')) {
    const written = route.tables[0]?.ref.name ?? '';
    if (!client.temporaryTables.has(written)) {
      throw SqlError.of(
        'readOnly',
        'The replica and rdonly roles only read. Name the keyspace without a role to write',
      );
    }
  }
  if (route.join) client.context.joins.saw(route.join);
  if (!layout) return runTableless(client, request, route);
  requireOneServer(client, route, layout);
  return layout.sharded ? runSharded(client, request, route, layout) : runOn(client, request, route, layout.first);
}

export function requireOneServer({ links }: Client, { tables }: Route, main: Layout): void {
  for (const { ref, layout } of tables) {
    if (layout === main) continue;
    const together = !layout.sharded && !main.sharded && links.serverFor(layout.first) === links.serverFor(main.first);
    if (together) continue;
    throw refusal(
      `${tables[0]?.ref.name} is in keyspace ${main.keyspace.name} and ${ref.name} in ${layout.keyspace.name}, on different servers or shards. ` +
        'Use them in separate statements, or move them together',
    );
  }
}

async function runOn(
  client: Client,
  request: Request,
  route: Route,
  shard: ServedShard,
  edits?: { statement: Statement; edits: Edit[] },
): Promise<void> {
  const { statement, template } = request;
  const writes = writingKinds.has(statement.kind);
  const link = client.links.ready(shard, writes) ?? (await client.links.enter(shard, writes));
  const sql = rewrite(edits?.statement ?? statement, template, [...renames(route, shard), ...(edits?.edits ?? [])]);
  shard.meter.count++;
  client.settled = true;
  await relay(client, request, link, sql, { writes, atlas: route.atlas });
  const [first] = route.tables;
  if (statement.tokens[0]?.keyword === 'DROP')
    for (const { ref } of route.tables) client.temporaryTables.delete(ref.name);
  else if (statement.kind === 'temporary' && first) client.temporaryTables.set(first.ref.name, first.layout);
}

async function runSharded(client: Client, request: Request, route: Route, layout: Layout): Promise<void> {
  const { utf8 } = client.settings ?? (await client.learnSettings());
  const planned = await plan(route, layout, {
    statement: request.statement,
    template: request.template,
    parameters: request.binary?.execution.parameters ?? [],
    dialect: client.dialect,
    utf8,
    columnsOf: (table, fresh) => columnsOf(client, layout, table, fresh),
  });
  if (planned.type === 'one') return runOn(client, request, route, planned.shard);
  if (planned.type === 'scatter') return gather(client, request, route, planned);
  return insertWithNewId(client, planned.table, (shard) => runOn(client, request, route, shard, planned));
}

/** The link for a statement that names none of a keyspace's tables. */
export function tablelessLink(
  client: Client,
  { statement, target }: Pick<Request, 'statement' | 'target'>,
): Promise<Link> {
  const { kind, tables, mentions, looksBack } = statement;
  const needsNoDatabase = /^(read|set|role|diagnostics)$/.test(kind) && tables.length + mentions.length === 0;
  if (needsNoDatabase || looksBack || kind === 'diagnostics' || !target) return client.anywhere();
  return client.atHome(target, async (layout) => {
    const scattered = layout.sharded || (kind === 'dynamic' && client.context.atlas.layoutsOf(target).length > 1);
    if (scattered && (kind === 'dynamic' || kind === 'ddl')) {
      const verb = statement.tokens[0]?.keyword;
      throw refusal(`${verb} cannot be routed, as keyspace ${target.keyspace} lies in several databases`);
    }
    return client.links.enter(layout.first);
  });
}

async function runTableless(client: Client, request: Request, route: Route): Promise<void> {
  const { statement, template } = request;
  const link = await tablelessLink(client, request);
  // KILL takes the router's ids, so these are the ones to show.
  const edits = statement.connectionIds.map((at) => {
    const [before, after] = [statement.tokens[at - 1]?.keyword, statement.tokens[at + 3]?.keyword ?? ','];
    const whole = after === ',' && (before === 'SELECT' || (before === ',' && at + 3 === statement.tokens.length));
    return {
      start: at,
      end: at + 3,
      text: whole ? `${client.id} AS \`${statement.tokens[at]?.text}()\`` : `(${client.id})`,
    };
  });
  const writes = writingKinds.has(statement.kind);
  return relay(client, request, link, rewrite(statement, template, edits), {
    writes,
    atlas: writes ? route.atlas : undefined,
  });
}
