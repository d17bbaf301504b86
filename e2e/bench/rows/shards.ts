import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ACCOUNTS, connect, FENCED, numbers, type MysqlServer } from '@railswitch/sandbox';
import { shard } from '../../support/service.ts';
import { percentile, timeMs } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { heldMs, ranges, reach } from '../tools/railswitch.ts';

const OURS = `user = '${ACCOUNTS.railswitch.user}'`;

async function statementsRun(servers: MysqlServer[]): Promise<number> {
  const query = `SELECT SUM(count_star) FROM performance_schema.events_statements_summary_by_user_by_event_name
    WHERE ${OURS} AND event_name LIKE 'statement/sql/%'`;
  const counts = await Promise.all(servers.map((server) => server.value(query)));
  return counts.reduce((sum: number, count) => sum + Number(count), 0);
}

/** Updates random rows until the fence closes, and gives how many updates were acknowledged. */
async function writeUntilFenced(server: MysqlServer, databases: string[], rowsEach: number): Promise<number> {
  const connection = await connect(server.port, { as: 'app' });
  for (let writes = 0; ; writes++) {
    const table = `${databases[writes % databases.length]}.accounts`;
    try {
      await connection.query(
        `UPDATE ${table} SET balance = balance + 1 WHERE owner % ${rowsEach} = ${writes % rowsEach} LIMIT 1`,
      );
    } catch (error) {
      connection.destroy();
      if ((error as { errno?: number }).errno === FENCED) return writes;
      throw error;
    }
    await sleep(2);
  }
}

export default {
  title: 'Change the sharding key from 8, 32 and 128 shards to as many, under writes',
  goal: 'status under 100 ms, writes held under 250 ms, 1 binlog connection, statements linear in the shards',
  async run(lab) {
    const rowsEach = lab.scaled(1000, 20);
    for (const count of lab.scaled(100) < 10 ? [8] : [8, 32, 128]) {
      const flags = ['--max-connections=151', '--innodb-buffer-pool-size=512M'];
      const [a, b] = [await lab.mysql({ flags }), await lab.mysql({ flags })];
      const layout = (server: string) =>
        ranges(count).map((range, index) => shard(server, `${server}_${index}`, range));
      for (const [index, { database }] of layout('a').entries()) {
        // With the numeric function, an id's top byte is its place in the key space.
        await a.sql(`CREATE DATABASE ${database};
      CREATE TABLE ${database}.accounts (id BIGINT UNSIGNED PRIMARY KEY, owner BIGINT NOT NULL, balance INT NOT NULL);
      INSERT INTO ${database}.accounts ${numbers(rowsEach)} SELECT (${(index * 256) / count} << 56) + n, ${index * rowsEach} + n, 0 FROM s`);
      }
      const service = await lab.service({ a, b });
      await service.keyspace('by_id', layout('a'), { accounts: { column: 'id', function: 'numeric' } });
      await service.keyspace('by_owner', layout('b'), { accounts: { column: 'owner', function: 'hash' } });
      const writing = writeUntilFenced(
        a,
        layout('a').map(({ database }) => database),
        rowsEach,
      );
      writing.catch(() => {});

      const record = (what: string, value: unknown, unit = '') =>
        lab.record(`${count} shards: ${what}`, Number(value), unit);
      await lab.timeService(`${count} shards: copy`, service, async () => {
        await service.create({
          kind: 'move-tables',
          name: 'rekey',
          source: 'by_id',
          target: 'by_owner',
          tables: 'all',
        });
        await reach(service, 'rekey', 'ready');
      });
      record('statements until ready', await statementsRun([a, b]));
      const statuses = [];
      while (statuses.length < 50) statuses.push(await timeMs(() => service.show('rekey')));
      record('slowest status', percentile(statuses, 100), 'ms');
      record(
        'binlog connections',
        await a.value(`SELECT COUNT(*) FROM performance_schema.processlist WHERE ${OURS} AND command LIKE 'Binlog%'`),
      );

      const before = await statementsRun([a, b]);
      record('writes held', await heldMs(service, 'rekey', 'switch'), 'ms');
      record('statements in the switch', (await statementsRun([a, b])) - before);
      const most =
        "SELECT variable_value FROM performance_schema.global_status WHERE variable_name = 'Max_used_connections'";
      record('most connections to a server', Math.max(Number(await a.value(most)), Number(await b.value(most))));

      const balances = layout('b').map(({ database }) => `SELECT balance FROM ${database}.accounts`);
      assert.equal(
        Number(await b.value(`SELECT SUM(balance) FROM (${balances.join(' UNION ALL ')}) t`)),
        await writing,
      );
      for (const part of [service, a, b]) await part.stop();
    }
  },
} satisfies Row;
