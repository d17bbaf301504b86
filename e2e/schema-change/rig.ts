import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Options, SchemaChangeRequest, type Workflow } from '@railswitch/contract';
import { Engine } from '@railswitch/engine';
import { type MysqlServer, uniqueName, until } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished } from 'vitest';

/** An engine in this process, with these servers registered, for the life of a test file. */
export async function startEngine(servers: Record<string, MysqlServer>) {
  const dataDir = await mkdtemp(join(tmpdir(), 'railswitch-engine-'));
  const errors: unknown[] = [];
  const engine = await Engine.open({ dataDir, onError: (error) => errors.push(error) });
  const { registry, workflows } = engine;
  for (const [name, { url }] of Object.entries(servers)) await registry.addServer({ name, url });
  afterAll(async () => {
    await engine.close();
    await rm(dataDir, { recursive: true, force: true });
    expect(errors).toEqual([]);
  });

  const request = (keyspace: string, sql: string, options: Partial<Options> = {}, declarative = false) =>
    SchemaChangeRequest.parse({
      kind: 'schema-change',
      name: uniqueName('change'),
      keyspace,
      sql,
      options,
      declarative,
    });

  /** Waits for the state, and rejects with the workflow's error if it fails instead. */
  const reach = (name: string, state: Workflow['state']) =>
    until(
      `${name} to be ${state}`,
      async () => {
        const workflow = await workflows.get(name);
        if (workflow.state === 'failed' && state !== 'failed') throw new Error(workflow.error?.detail);
        return workflow.state === state && workflow;
      },
      30,
    );

  const start = async (...args: Parameters<typeof request>) => (await workflows.create(request(...args))).name;

  return {
    registry,
    workflows,
    reach,
    start,
    plan: (...args: Parameters<typeof request>) => workflows.plan(request(...args)),
    act: (name: string, action: 'cut-over' | 'revert' | 'abort' | 'retry', body = {}) =>
      workflows.act(name, action, body),
    /** Runs a change to its end. */
    async change(...args: Parameters<typeof request>) {
      return (await reach(await start(...args), 'completed')).name;
    },
    /** Brings a copy to the point where it waits for its cut-over. */
    async hold(keyspace: string, sql: string, options: Partial<Options> = {}) {
      return (await reach(await start(keyspace, sql, { method: 'copy', postponeCutOver: true, ...options }), 'ready'))
        .name;
    },
    /** A new database that is also a keyspace of the same name. */
    async keyspace(setup: string, primary = Object.keys(servers)[0]) {
      const database = await openDatabase(servers[primary], setup);
      const shards = [{ range: '-', database: database.name, primary, replica: [], rdonly: [] }];
      await registry.addKeyspace({ name: database.name, shards, shardKeys: {}, referenceTables: [] });
      return database;
    },
  };
}

/** A new database and a connection to it, both for the life of a test. */
export async function openDatabase(server: MysqlServer, setup: string) {
  const name = await server.database();
  const connection = await server.connect({ database: name });
  onTestFinished(async () => {
    connection.destroy();
    await server.sql('SET foreign_key_checks = 0; DROP DATABASE ??; SET foreign_key_checks = 1', [name]);
  });
  const sql = async (text: string) => (text.trim() === '' ? [] : (await connection.query(text))[0]);
  await sql('SET cte_max_recursion_depth = 1000000');
  await sql(setup);
  const ours = async () => (await server.tables(name)).filter((table) => table.startsWith('_rs_'));
  const definition = async (table: string) =>
    String((await server.sql('SHOW CREATE TABLE ??.??', [name, table]))[0]['Create Table']);

  /** The definitions, rows and triggers of the application's tables, as MySQL shows them. */
  async function state({ rows = true, counters = true } = {}) {
    const tables: Record<string, unknown> = {};
    for (const table of (await server.tables(name)).filter((each) => !each.startsWith('_rs_'))) {
      const text = (await definition(table)).replace(counters ? '' : / AUTO_INCREMENT=\d+/, '');
      tables[table] = { definition: text.split(/,?\n */), rows: rows && (await server.dump(name, table)) };
    }
    const triggers = await server.sql(
      `SELECT trigger_name, event_object_table, action_order, action_timing, event_manipulation, definer,
        TRIM(TRAILING ';' FROM action_statement) body,
        sql_mode, character_set_client, collation_connection FROM information_schema.triggers WHERE trigger_schema = ? ORDER BY 1`,
      [name],
    );
    return { tables, triggers };
  }

  /** Deletes every row and inserts it again, so that the binlog names it. A table with triggers would not stay the same. */
  async function rewrite() {
    const tables = await server.sql(
      `SELECT table_name name, GROUP_CONCAT('\`', column_name, '\`') columns FROM information_schema.columns
       JOIN information_schema.tables USING (table_schema, table_name)
       WHERE table_schema = ? AND table_type = 'BASE TABLE' AND generation_expression = '' AND LEFT(table_name, 4) <> '_rs_'
         AND table_name NOT IN (SELECT event_object_table FROM information_schema.triggers WHERE trigger_schema = ?) GROUP BY 1`,
      [name, name],
    );
    await sql("SET foreign_key_checks = 0, sql_mode = 'NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES'");
    await sql('/*!80030 SET sql_generate_invisible_primary_key = OFF */');
    for (const { name: table, columns } of tables) {
      await sql(`CREATE TEMPORARY TABLE kept SELECT ${columns} FROM ${table}; DELETE FROM ${table};
        INSERT INTO ${table} (${columns}) SELECT ${columns} FROM kept; DROP TEMPORARY TABLE kept`);
    }
  }
  const rowsOf = async (query: string) => (await connection.query({ sql: query, rowsAsArray: true }))[0];
  return { name, sql, rows: rowsOf, definition, state, ours, rewrite };
}
