import { numbers, sharedMysql, startMysql, until } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

const [own, other] = await Promise.all([startMysql(), sharedMysql('b')]);
afterAll(() => own.stop());

/** A workflow that reads the binlog of `server`, with no load. Its table `t` is written at `from` and arrives at `to`. */
async function following(context, direction, server = own) {
  const reversed = direction === 'move in reverse';
  const layout = layouts[reversed ? 'move' : direction];
  const run = await stage(context, reversed ? { a: other, b: server } : { a: server, b: other }, layout);
  const { scene } = run;
  await run.disconnect();
  await scene.sql('CREATE TABLE t (id INT PRIMARY KEY, b BLOB)');
  await scene.start({}, 'ALTER TABLE t FORCE');
  await run.reach('ready');
  if (reversed) expect((await scene.insist('switch')).status).toBe(200);
  const ends = [scene.shards[0], scene.shards.at(-1)];
  const [from, to] = reversed ? ends.toReversed() : ends;
  const copy = (await to.host.server.tables(to.database)).find((table) => table.endsWith('_t')) ?? 't';
  return {
    ...run,
    from,
    write: (sql) => from.host.server.sql(`USE ${from.database}; ${sql}`),
    copied: (cells) => to.host.server.value(`SELECT ${cells} FROM ${to.database}.${copy}`),
  };
}

const directions = ['schema change', 'move', 'move in reverse'];

test.for(directions)(
  '%s: a binlog connection that is cut inside a transaction loses none of it',
  async (direction, context) => {
    const run = await following(context, direction);
    // The transaction is more than the sockets hold, so MySQL stops part of the way through its row events.
    run.service.freeze();
    await run.write(`FLUSH BINARY LOGS; INSERT INTO t ${numbers(600)} SELECT n, REPEAT(CHAR(n % 256), 60000) FROM s`);
    const sending = `SELECT processlist_id FROM performance_schema.threads JOIN performance_schema.status_by_thread USING (thread_id)
    WHERE processlist_command LIKE 'Binlog Dump%' AND variable_name = 'Bytes_sent' AND variable_value > 200000`;
    await own.sql('KILL ?', [await until('the binlog to be sent in part', () => own.value(sending), 10)]);
    run.service.thaw();
    const whole = 'SUM(b = REPEAT(CHAR(id % 256), 60000))';
    await expect.poll(async () => Number(await run.copied(whole)), { interval: 200 }).toBe(600);
    expect(await run.log()).toMatch(/Retrying/);
    expect(await run.log()).not.toMatch(/Comparing all/);
  },
);

test.for(directions)(
  '%s: a promoted replica that lacks followed writes fails it, and a retry follows that replica',
  async (direction, context) => {
    const primary = await startMysql();
    const replica = await startMysql({ replicaOf: primary });
    context.onTestFinished(() => Promise.all([primary.stop(), replica.stop()]));
    const run = await following(context, direction, primary);
    const ids = () => run.copied('GROUP_CONCAT(id ORDER BY id)');
    await run.write("INSERT INTO t VALUES (1, 'replicated')");
    await expect.poll(ids).toBe('1');
    await replica.catchUp(primary);
    await replica.sql('STOP REPLICA; RESET REPLICA ALL; SET GLOBAL read_only = OFF');
    await run.write("INSERT INTO t VALUES (2, 'lost')");
    // Checkpoints are a second apart, and each is saved before the next write is followed.
    for (let [turn, since, late] = [0, Date.now(), 0]; late < 2; turn++) {
      await run.write(`UPDATE t SET b = ${turn} WHERE id = 2`);
      await expect.poll(() => run.copied(`SUM(id = 2 AND b = '${turn}') > 0`), { interval: 100 }).toBe(1);
      if (turn === 0) since = Date.now();
      if (Date.now() - since > 1200) late++;
    }

    const { host } = run.from;
    host.server = replica;
    host.proxy.repoint(replica.port);
    await run.write("INSERT INTO t VALUES (3, 'promoted')");
    expect((await run.reach('failed')).error).toMatchObject({
      code: 'history-diverged',
      detail: expect.stringMatching(/retry/i),
    });
    await run.ask('retry');
    await expect.poll(ids).toBe('1,3');
    await run.reach('ready');
  },
);
