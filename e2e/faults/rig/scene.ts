import assert from 'node:assert/strict';
import type { Side, Workflow } from '@railswitch/contract';
import { createLedger, uniqueName, until, type Ledger, type MysqlServer } from '@railswitch/sandbox';
import { shard } from '../../support/service.ts';
import { BROKEN_RELATIONS, RELATIONS, type Layout } from './layouts.ts';
import type { Host, Site } from './site.ts';

export const THRESHOLD_MS = 1000;
const ROWS = 1000;
/** The first id of each side's second shard. */
const SPLITS = { source: 500, target: 300 };

export interface Shard {
  host: Host;
  database: string;
  side: Side;
  range: string;
}

const placeOf = ({ host, database }: Shard): [MysqlServer, string] => [host.server, database];

/** One workflow over a ledger's databases, and the judge of what becomes of them. */
export class Scene {
  readonly name = uniqueName('f');
  readonly shards: Shard[];
  /** The id in the names of what the workflow makes in MySQL, once `identify` has seen one. */
  id: string | undefined;
  /** The shards of a schema change have a ledger each. A reshard's one ledger is written through the router. */
  private readonly ledgers: Ledger[] = [];

  private constructor(
    readonly site: Site,
    readonly layout: Layout,
  ) {
    this.shards = (['source', 'target'] as const).flatMap((side) => {
      const split = SPLITS[side].toString(16).padStart(16, '0');
      const ranges = layout[side].length > 1 ? [`-${split}`, `${split}-`] : ['-'];
      return layout[side].map((name, at) => ({
        host: site.hosts[name]!,
        database: `${this.name}_${side}${at}`,
        side,
        range: ranges[at]!,
      }));
    });
  }

  static async set(site: Site, layout: Layout, rows = ROWS): Promise<Scene> {
    const scene = new Scene(site, layout);
    for (const [at, { host, database }] of scene.on('source').entries()) {
      scene.ledgers.push(await createLedger(host.server, database, rows));
      if (layout.related) await scene.sql(RELATIONS, at);
      if (layout.kind === 'reshard')
        await scene.sql(`DELETE FROM accounts WHERE (id >= ${SPLITS.source}) <> ${at}`, at);
    }
    if (layout.kind === 'reshard') scene.ledgers.length = 1;
    const keys = layout.source.length > 1 ? { accounts: { column: 'id', function: 'numeric' } } : undefined;
    await site.service.keyspace(scene.name, scene.listed('source'), keys);
    if (layout.kind === 'move-tables') await site.service.keyspace(`${scene.name}-new`, scene.listed('target'));
    return scene;
  }

  on(side: Side): Shard[] {
    return this.shards.filter((each) => each.side === side);
  }

  /** Runs statements as root in a source database. */
  async sql(text: string, at = 0): Promise<void> {
    const { host, database } = this.on('source')[at]!;
    await host.server.sql(`USE ${database}; ${text}`);
  }

  /** Creates the workflow, which then waits in `ready`. */
  start(options: object = {}, moreSql = ''): Promise<Workflow> {
    const { name, layout } = this;
    const request = {
      'schema-change': { keyspace: name, sql: `ALTER TABLE accounts ADD COLUMN note TEXT; ${moreSql}` },
      'move-tables': { source: name, target: `${name}-new`, tables: 'all' },
      reshard: {
        keyspace: name,
        sourceShards: this.on('source').map(({ range }) => range),
        targetShards: this.listed('target'),
      },
    }[layout.kind];
    const held = layout.kind === 'schema-change' ? { method: 'copy', postponeCutOver: true } : {};
    return this.site.service.create({
      kind: layout.kind,
      name,
      ...request,
      options: { cutOverThresholdMs: THRESHOLD_MS, ...held, ...options },
    });
  }

  async identify(): Promise<void> {
    const { host, database } = this.shards.at(-1)!;
    const objects = await host.server.sql('SHOW TABLES FROM ??; SHOW TRIGGERS FROM ??', [database, database]);
    this.id = /_rs_([0-9a-f]{8})_/.exec(JSON.stringify(objects))?.[1];
    assert.ok(this.id, `nothing in ${database} has the workflow's id in its name`);
  }

  show(): Promise<Workflow> {
    return this.site.service.show(this.name);
  }

  ask(action: string, body: object = {}) {
    return this.site.service.request('POST', `/workflows/${this.name}/${action}`, body);
  }

  /** Asks again for as long as the machine is too busy to meet the threshold. */
  insist(action: string, body?: object) {
    return until(`${action} to meet the threshold`, async () => {
      const reply = await this.ask(action, body);
      return !['threshold-exceeded', 'blocked'].includes(reply.body.code) && reply;
    });
  }

  /** Starts the application. */
  async load() {
    const { kind } = this.layout;
    const direct = this.shards.map(placeOf);
    const loads = await Promise.all(
      this.ledgers.map((ledger, at) => {
        const run = (...sides: Parameters<Ledger['run']>) =>
          ledger.runWith({ faults: true, writers: 2, pauseMs: 15 }, ...sides);
        if (kind === 'reshard') return run([this.site.service.routerPort, this.name]);
        return kind === 'move-tables' ? run(...direct) : run(direct[at]!);
      }),
    );
    return {
      more: () => Promise.all(loads.map((load) => load.more(6))),
      /** Gives the number of acknowledged writes. */
      stop: async () => (await Promise.all(loads.map((stop) => stop()))).reduce((sum, { writes }) => sum + writes, 0),
    };
  }

  /** How many of a side's rows are not as acknowledged. The load must have stopped. */
  async wrongRows(side: Side): Promise<number> {
    const places = this.on(side).map(placeOf);
    let wrong = 0;
    for (const [at, ledger] of this.ledgers.entries()) {
      wrong += await ledger.wrongRows(...(this.ledgers.length > 1 ? [places[at]!] : places));
    }
    for (const [server, database] of this.layout.related ? places : []) {
      wrong += Number(await server.value(BROKEN_RELATIONS, [database, database, database, database]));
    }
    return wrong;
  }

  /** Checks the databases against the ledger and against what the workflow says of itself. */
  async judge(): Promise<void> {
    const { state, traffic, reverted } = await this.show();
    const wrong = await this.wrongRows(traffic.primary);
    if (wrong > 0) throw new LostWrites(wrong);
    if (state === 'ready' && this.layout.kind !== 'schema-change') {
      const follower = traffic.primary === 'source' ? 'target' : 'source';
      await until(`the ${follower} to follow`, async () => (await this.wrongRows(follower)) === 0);
    }
    for (const { host, database } of this.on(traffic.primary)) {
      const names = async (column: string, table: string, schema: string) => {
        const sql = `SELECT ${column} n FROM information_schema.${table} WHERE ${schema} = ? ORDER BY 1`;
        return (await host.server.sql(sql, [database])).map(({ n }) => String(n));
      };
      const triggers = await names('trigger_name', 'triggers', 'trigger_schema');
      assert.deepEqual(
        triggers.filter((name) => state !== 'ready' || !name.startsWith('_rs_')),
        this.layout.related ? ['opened', 'paid'] : [],
      );
      const parents = await names('referenced_table_name', 'referential_constraints', 'constraint_schema');
      assert.deepEqual(parents, this.layout.related ? ['accounts'] : []);
      const columns = await host.server.sql("SHOW COLUMNS FROM ??.accounts LIKE 'note'", [database]);
      const changed = this.layout.kind === 'schema-change' && state === 'completed' && !reverted;
      assert.equal(columns.length === 1, changed, `${database} does not have the definition that ${state} implies`);
    }
    for (const { host, database, side } of state === 'aborted' ? this.shards : []) {
      const left = (await host.server.tables(database)).filter((name) => side === 'target' || name.startsWith('_rs_'));
      assert.deepEqual(left, []);
    }
    if (this.layout.kind === 'move-tables') await this.judgeRules(traffic);
  }

  /** Ends the workflow in whatever way it allows, and drops its databases. */
  async clear(): Promise<void> {
    for (const action of ['reverse', 'abort']) await this.insist(action);
    await this.dropDatabases();
  }

  async dropDatabases(): Promise<void> {
    for (const { host, database } of this.shards) await host.server.sql('DROP DATABASE IF EXISTS ??', [database]);
  }

  private async judgeRules(traffic: Workflow['traffic']): Promise<void> {
    const { rules }: { rules: Record<string, string>[] } = await this.site.service.call('GET', '/routing');
    for (const [role, side] of Object.entries(traffic)) {
      const rule = rules.find((each) => each.keyspace === this.name && each.table === 'accounts' && each.role === role);
      assert.equal(rule?.to ?? this.name, side === 'source' ? this.name : `${this.name}-new`, `the rule for ${role}`);
    }
  }

  private listed(side: Side) {
    return this.on(side).map(({ host, database, range }) => ({
      ...shard(host.name, database, range),
      rdonly: side === 'source' ? this.layout.rdonly : [],
    }));
  }
}

export class LostWrites extends Error {
  constructor(readonly rows: number) {
    super(`${rows} rows differ from the acknowledged writes`);
  }
}
