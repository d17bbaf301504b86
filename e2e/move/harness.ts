import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { actionBodies, Keyspace, WorkflowRequest } from '@railswitch/contract';
import { Engine } from '@railswitch/engine';
import { sharedMysql, uniqueName, until } from '@railswitch/sandbox';
import { escapeId } from 'mysql2';
import { afterAll, expect, vi } from 'vitest';
import { pausePoints } from '../support/pause-points.ts';

export const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const servers = { a, b };
const dataDir = mkdtempSync(join(tmpdir(), 'railswitch-move-'));
vi.stubEnv('RAILSWITCH_PAUSE_DIR', dataDir);
export const points = pausePoints(dataDir);
const errors = [];
export const engine = await Engine.open({ dataDir, onError: (error) => errors.push(error) });
for (const [name, { url }] of Object.entries(servers)) await engine.registry.addServer({ name, url });

const databases = [];

afterAll(async () => {
  await engine.close();
  rmSync(dataDir, { recursive: true });
  for (const { server, database } of databases) await server.sql('DROP DATABASE IF EXISTS ??', [database]);
  expect(errors).toEqual([]);
});

/** A database that does not exist until `create` or a workflow makes it. */
export function place(primary, range = '-') {
  const server = servers[primary];
  const database = uniqueName('move');
  const connected = async (as, text, values) => {
    const connection = await server.connect({ as, database });
    try {
      return (await connection.query(text, values))[0];
    } finally {
      connection.destroy();
    }
  };
  const self = {
    server,
    database,
    shard: { range, database, primary },
    at: [server, database],
    sql: (text, values) => connected('root', text, values),
    app: (text, values) => connected('app', text, values),
    tables: () => server.tables(database),
    async create(text) {
      await server.sql('CREATE DATABASE ??', [database]);
      if (text) await self.sql(text);
      return self;
    },
    triggers: () =>
      server.sql(
        `SELECT trigger_name name, event_object_table, action_timing, event_manipulation, action_order,
           TRIM(TRAILING ';' FROM action_statement) body,
           definer, sql_mode, character_set_client, collation_connection
         FROM information_schema.triggers WHERE trigger_schema = ? ORDER BY 1`,
        [database],
      ),
    async definition(table) {
      const [row] = await server.sql(`SHOW CREATE TABLE ${database}.${escapeId(table, true)}`);
      return row['Create Table'].replace(/ AUTO_INCREMENT=\d+/, '');
    },
  };
  databases.push(self);
  return self;
}

export async function keyspace(places, more = {}) {
  const name = uniqueName('k');
  await engine.registry.addKeyspace(Keyspace.parse({ name, shards: places.map(({ shard }) => shard), ...more }));
  return name;
}

export async function start(request) {
  const name = uniqueName('w');
  await engine.workflows.create(WorkflowRequest.parse({ name, ...request }));
  const workflow = {
    name,
    show: () => engine.workflows.get(name),
    act: (action, body = {}) => engine.workflows.act(name, action, actionBodies[action].parse(body)),
    rules: async () => (await engine.routing.current()).rules.filter((rule) => rule.workflow === name),
    reach: (wanted) =>
      until(`${name} to be ${wanted}`, async () => {
        const view = await workflow.show();
        if (view.state === 'failed' && wanted !== 'failed') throw new Error(view.error.detail);
        return view.state === wanted && view;
      }),
  };
  return workflow;
}

/** Starts a move between two unsharded keyspaces. */
export async function startMove(from, to, request = {}) {
  const [source, target] = [await keyspace([from]), await keyspace([to])];
  return { source, target, ...(await start({ kind: 'move-tables', source, target, tables: 'all', ...request })) };
}

export const startReshard = (name, sources, targets, request = {}) =>
  start({
    kind: 'reshard',
    keyspace: name,
    sourceShards: sources.map(({ shard }) => shard.range),
    targetShards: targets.map(({ shard }) => shard),
    ...request,
  });

async function verified(workflow) {
  expect((await workflow.reach('ready')).verification.state).toBe('match');
  return workflow;
}

export const readyMove = (...args) => startMove(...args).then(verified);
export const readyReshard = (...args) => startReshard(...args).then(verified);
export const halves = () => [place('a', '-80'), place('b', '80-')];

/** Every row of the tables over all the places, as exact bytes. */
export async function dump(places, tables) {
  const rowsOf = async (table) =>
    (await Promise.all(places.map(({ server, database }) => server.dump(database, table))))
      .flat()
      .toSorted((x, y) => x.localeCompare(y));
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await rowsOf(table)])));
}

/** Unlike `expect.poll`, this works in concurrent tests. */
export const becomes = (read, wanted) =>
  vi.waitFor(async () => expect(await read()).toEqual(wanted), { timeout: 30_000, interval: 40 });

export const becomesEqual = async (copies, originals, tables) =>
  becomes(() => dump(copies, tables), await dump(originals, tables));

export const fenced = { errno: 1290 };
export const refusal = (pattern) => ({ code: 'preflight-failed', message: expect.stringMatching(pattern) });
