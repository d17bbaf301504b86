import { setTimeout as sleep } from 'node:timers/promises';
import { numbers, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { shard, startService } from '../support/service.ts';

const a = await sharedMysql('a');
const service = await startService({ servers: { a } });
afterAll(() => service.stop());

async function shop() {
  const database = await a.database();
  await a.sql(
    `USE ${database}; CREATE TABLE t (id INT PRIMARY KEY); CREATE TABLE u LIKE t; INSERT INTO t ${numbers(500)} SELECT n FROM s`,
  );
  await service.keyspace(database, [shard('a', database)]);
  const change = async (sql, options = {}) =>
    (
      await service.create({
        kind: 'schema-change',
        name: uniqueName('w'),
        keyspace: database,
        sql,
        options: { method: 'copy', ...options },
      })
    ).name;
  const columns = async (table) => (await a.sql(`SHOW COLUMNS FROM ${database}.${table}`)).map((row) => row.Field);
  return { database, change, columns };
}
const waits = (name, words) => service.reach(name, ({ stage }) => stage.includes(words));

test('a second change of a table waits for the first, and builds on it', async () => {
  const { change, columns } = await shop();
  const first = await change('ALTER TABLE t ADD x INT', { postponeCutOver: true });
  const second = await change('ALTER TABLE t ADD y INT');
  expect((await waits(second, `Waiting for ${first}`)).state).toBe('queued');
  await service.reach(first, 'ready');
  await service.act(first, 'cut-over');
  await service.reach(second, 'completed');
  expect(await columns('t')).toEqual(['id', 'x', 'y']);
});

test('a postponed launch creates nothing and holds nobody up', async () => {
  const { database, change, columns } = await shop();
  const later = await change('ALTER TABLE t ADD x INT', { postponeLaunch: true });
  await waits(later, 'launched');
  expect(await a.tables(database)).toEqual(['t', 'u']);
  await service.reach(await change('ALTER TABLE t ADD y INT'), 'completed');
  await service.act(later, 'launch');
  await service.reach(later, 'completed');
  expect(await columns('t')).toEqual(['id', 'y', 'x']);
});

test('copies on one server are limited', async () => {
  const { change } = await shop();
  const slow = await change('ALTER TABLE t ADD x INT', { maxRowsPerSecond: 10 });
  await service.reach(slow, 'copying');
  const next = await change('ALTER TABLE u ADD x INT', { maxConcurrentCopies: 1 });
  expect((await waits(next, 'Waiting for a copy on a')).state).toBe('queued');
  await service.act(slow, 'abort');
  await service.reach(next, 'completed');
});

test('cut-overs keep their order and their daily window', async () => {
  const { change, columns } = await shop();
  const clock = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(11, 16);
  const first = await change('ALTER TABLE t ADD x INT', { cutOverWindow: { from: clock(2), to: clock(3) } });
  const second = await change('ALTER TABLE u ADD x INT', { completeInOrder: true });
  await waits(first, 'cut-over window');
  await waits(second, `Waiting for ${first}`);
  expect([await columns('t'), await columns('u')]).toEqual([['id'], ['id']]);
  await service.setOptions(first, { cutOverWindow: { from: clock(-1), to: clock(1) } });
  const ends = [await service.reach(first, 'completed'), await service.reach(second, 'completed')];
  expect(Date.parse(ends[0].endedAt)).toBeLessThanOrEqual(Date.parse(ends[1].endedAt));
});

test('the old table is dropped when its retention time is over', async () => {
  const { database, change } = await shop();
  const name = await change('ALTER TABLE t ADD x INT');
  const { retainedUntil, endedAt } = await service.reach(name, 'completed');
  expect(Date.parse(retainedUntil!) - Date.parse(endedAt!)).toBe(24 * 3_600_000);
  expect(await a.tables(database)).toHaveLength(3);
  expect((await service.request('DELETE', `/workflows/${name}`)).status).toBe(409);
  await service.setOptions(name, { retentionHours: 0.0003 });
  await expect.poll(() => a.tables(database)).toEqual(['t', 'u']);
  expect((await service.show(name)).refusals.revert).toContain('retention');
  await expect.poll(async () => (await service.request('DELETE', `/workflows/${name}`)).status).toBeLessThan(300);
  expect((await service.request('GET', `/workflows/${name}`)).status).toBe(404);
});

test("a reshard's old database goes with its tables, unless anything else is in it", async () => {
  const old = [await a.database(), await a.database()];
  for (const database of old) await a.sql(`CREATE TABLE ${database}.t (id INT PRIMARY KEY)`);
  const name = uniqueName('k');
  const sourceShards = ['-80', '80-'];
  const shards = sourceShards.map((range, at) => shard('a', old[at], range));
  await service.keyspace(name, shards, { t: { column: 'id', function: 'hash' } });
  await service.create({ kind: 'reshard', name, keyspace: name, sourceShards, targetShards: [shard('a', name)] });
  await service.reach(name, 'ready');
  await service.act(name, 'switch');
  await service.act(name, 'complete');

  await a.sql(`CREATE PROCEDURE ${old[0]}.newer() DO 0`);
  await service.setOptions(name, { retentionHours: 0 });
  const left = () => a.sql('SELECT schema_name n FROM information_schema.schemata WHERE schema_name IN (?)', [old]);
  await expect.poll(left).toEqual([{ n: old[0] }]);
  await service.reach(name, ({ retainedUntil }) => retainedUntil === null);
  expect([await left(), await a.tables(old[0])]).toEqual([[{ n: old[0] }], []]);
});

test('a request that meets an automatic try waits for it to end', async () => {
  const { database, change, columns } = await shop();
  const name = await change('ALTER TABLE t ADD x INT', { postponeCutOver: true, cutOverThresholdMs: 100 });
  await service.reach(name, 'ready');
  service.hold('cut-over:checked');
  await service.setOptions(name, { postponeCutOver: false });
  await service.reached('cut-over:checked');
  const reader = await a.connect({ as: 'app', database });
  onTestFinished(() => reader.destroy());
  await reader.query('BEGIN; SELECT * FROM t');

  const aborted = service.act(name, 'abort');
  expect(await Promise.race([aborted, sleep(1000, 'waiting')])).toBe('waiting');
  service.release('cut-over:checked');
  expect((await aborted).state).toBe('aborted');
  await reader.query('COMMIT');
  expect(await columns('t')).toEqual(['id']);
});

test('a ready workflow shows who would block its cut-over, until they leave', async () => {
  const { database, change } = await shop();
  const name = await change('ALTER TABLE t ADD x INT', { postponeCutOver: true, cutOverThresholdMs: 200 });
  await service.reach(name, 'ready');
  const reader = await a.connect({ as: 'app', database });
  await reader.query('BEGIN; SELECT * FROM t');
  const { blockers } = await service.reach(name, (workflow) => workflow.blockers.length > 0);
  expect(blockers).toMatchObject([{ connectionId: reader.threadId, user: 'app', table: `${database}.t` }]);
  await reader.end();
  await service.reach(name, (workflow) => workflow.blockers.length === 0);
});

test.each(['cut-over', 'switch'])(
  'a blocked %s is refused, or waits until forceAfterMs ends the blocker',
  async (action) => {
    const { database, change } = await shop();
    const options = { postponeCutOver: true, cutOverThresholdMs: 400 };
    const move = async (name) => {
      await service.keyspace(name, [shard('a', name)]);
      await service.create({ kind: 'move-tables', name, source: database, target: name, tables: ['t'], options });
      return name;
    };
    const name = await (action === 'switch' ? move(uniqueName('w')) : change('ALTER TABLE t ADD x INT', options));
    await service.reach(name, 'ready');
    const writer = await a.connect({ as: 'app', database });
    writer.on('error', () => {});
    await writer.query('BEGIN; DELETE FROM t WHERE id = 1');

    expect((await service.request('POST', `/workflows/${name}/${action}`, {})).body.code).toBe('blocked');
    expect((await service.show(name)).blockers).toMatchObject([{ connectionId: writer.threadId }]);

    // Longer than the five thresholds after which a request is otherwise given up.
    await service.setOptions(name, { forceAfterMs: 3000 });
    const askedAt = Date.now();
    const { body } = await service.request('POST', `/workflows/${name}/${action}`, {});
    // On a loaded machine the forced try itself may not fit so low a threshold.
    expect([undefined, 'threshold-exceeded']).toContain(body.code);
    expect(Date.now() - askedAt).toBeGreaterThanOrEqual(3000);
    await expect(writer.query('COMMIT')).rejects.toThrow();
    expect(await a.value(`SELECT COUNT(*) FROM ${database}.t`)).toBe(500);
  },
);

test('a copy tells its rate and the time left, and ends with the true number of rows', async () => {
  const { change } = await shop();
  const name = await change('ALTER TABLE t ADD x INT', { maxRowsPerSecond: 5, chunkRows: 1, postponeCutOver: true });
  const { progress } = await service.reach(name, (workflow) => workflow.progress.etaSeconds > 0);
  expect(progress.rowsPerSecond).toBeGreaterThan(0);
  expect(progress.percent).toBeLessThan(100);
  await service.setOptions(name, { maxRowsPerSecond: null, chunkRows: null });
  const done = { rowsCopied: 500, rowsEstimated: 500, percent: 100, etaSeconds: null };
  expect((await service.reach(name, 'ready')).progress).toMatchObject(done);
  expect((await service.call('GET', `/workflows/${name}/detail`)).tables).toMatchObject([{ name: 't', ...done }]);
  await service.act(name, 'abort');
});

test('a copy that ends between two samples is charted', async () => {
  const { change } = await shop();
  const name = await change('ALTER TABLE t ADD x INT', { postponeCutOver: true });
  await service.reach(name, 'ready');
  const rates = async () => (await service.call('GET', `/workflows/${name}/samples`)).map((each) => each.rowsPerSecond);
  await expect.poll(async () => (await rates()).join(' ')).toMatch(/[1-9]\d* 0/);
  await service.act(name, 'abort');
});
