import { requirePassed, type SchemaChangeRequest } from '@railswitch/contract';
import { readForeignKeys, type Session } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import type { Context, Planned } from '../../kind/index.ts';
import { checkServer } from '../../preflight/index.ts';
import { type Facts, serversOf, type Site } from '../facts.ts';
import { checksOf, readShapes } from '../shape.ts';
import { stepOf, swapsOf } from '../steps.ts';
import { checkHiddenKey } from '../swap/drop-hidden-key.ts';
import { checkTimeZone } from '../time-zone.ts';
import { checkShard, checkShardIds, checkShardKey } from './checks.ts';
import { describe } from './describe.ts';
import { shardAllowsInstant } from './method.ts';
import { findRisks } from './risks.ts';
import { tryOut } from './try-out.ts';

export async function plan(
  request: SchemaChangeRequest,
  context: Context,
  inspectData: boolean,
): Promise<Planned<Facts>> {
  const { id, sessions } = context;
  const keyspace = await context.registry.keyspace(request.keyspace);
  const sites = keyspace.shards.map(({ primary, database, range }) => ({ server: primary, database, range }));
  const first = sites[0]!;
  async function onEachServer<T>(work: (session: Session, own: Site[], server: string) => Promise<T[]>) {
    const results = serversOf(sites).map((server) => {
      const own = sites.filter((site) => site.server === server);
      return sessions.use(server, (session) => work(session, own, server));
    });
    return (await settle(results)).flat();
  }

  // The stream makes do with fewer workers, but a cut-over needs these.
  const connections = 6;
  const serverChecks = await onEachServer((session, own, server) =>
    checkServer(session, { server, databases: own.map(({ database }) => database), use: 'schema-change', connections }),
  );
  requirePassed(serverChecks);
  const {
    checks,
    hopeful,
    shapes: firstShapes,
    ...tried
  } = await sessions.use(first.server, (session) => tryOut(request, context, keyspace, first, session));

  const names = tried.tables.map(({ name }) => name);
  const shards = await onEachServer(async (session, own) => {
    const foreignKeys = hopeful || sites.length > 1 ? await readForeignKeys(session) : [];
    const surveys = own.map(async (site) => ({
      site,
      version: session.version,
      shapes: site === first ? firstShapes : await readShapes(session, site.database, names, foreignKeys),
      instant: hopeful && (await shardAllowsInstant(session, site, tried.tables, foreignKeys)),
    }));
    return settle(surveys);
  });
  const tables = shards.every(({ instant }) => instant)
    ? tried.tables
    : tried.tables.map((table) => ({ ...table, instant: null }));
  const apart =
    tables.some(({ before, after }) => checksOf(before).length + checksOf(after).length > 0) ||
    tried.statements.some(({ parents }) => parents.length > 0);
  const facts: Facts = {
    ...tried,
    sites,
    tables,
    apart,
    direction: 'forward',
    intent: null,
    positions: {},
    parked: {},
  };
  const tableChecks = [
    ...shards.flatMap(({ site, shapes }) => checkShard(site, shapes, tables)),
    ...shards.flatMap(({ shapes, version }) =>
      tables.flatMap((table) =>
        checkHiddenKey(context, stepOf(table, 'forward'), shapes.get(table.name)?.table, version),
      ),
    ),
    ...tables.flatMap((table) => [
      ...checkShardKey(keyspace, table),
      ...checkShardIds(keyspace, table),
      ...checkTimeZone(stepOf(table, 'forward'), facts.settings),
    ]),
  ];
  requirePassed(tableChecks);

  const risks = !inspectData
    ? []
    : await onEachServer(async (session, own) => {
        const found: string[] = [];
        for (const site of own) {
          const risksHere = await findRisks(session, swapsOf({ id, facts }, [site]), facts.settings);
          found.push(...risksHere.map((risk) => (sites.length > 1 ? `Shard ${site.range}, ${risk}` : risk)));
        }
        return found;
      });
  return {
    facts,
    plan: {
      ...describe(
        facts,
        shards.map(({ shapes }) => shapes),
      ),
      risks,
      checks: [...serverChecks, ...checks, ...tableChecks],
    },
    claims: sites.flatMap(({ server, database }) => names.map((table) => ({ server, database, table }))),
    keyspaces: [keyspace.name],
  };
}
