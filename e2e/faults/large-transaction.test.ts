import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { sharedMysql, numbers, startMysql, until } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { ALL } from './rig/extent.ts';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

/** Even the smaller is more than the 200,000 keys that a stream holds. */
const THOUSANDS = ALL ? 5000 : 250;
const MOST_MEGABYTES = 300;
const SECONDS = 900;

const megabytesOf = async (pid) =>
  Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${pid}`])).stdout) / 1024;

test.for(ALL ? ['move', 'schema change'] : ['move'])(
  `%s follows one transaction of ${(THOUSANDS * 1000).toLocaleString('en')} rows in bounded memory`,
  { timeout: SECONDS * 1000 },
  async (layout, context) => {
    const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
    const run = await stage(context, { a, b }, layouts[layout]);
    await run.scene.sql('CREATE TABLE big (id INT PRIMARY KEY, n INT)');
    await run.scene.start({}, 'ALTER TABLE big MODIFY n BIGINT');
    await run.reach('ready');

    const [source, arrival] = [run.scene.shards[0], run.scene.shards.at(-1)];
    const writer = await a.connect();
    await writer.query(`SET cte_max_recursion_depth = 10000; INSERT INTO ${source.database}.big ${numbers(Math.max(THOUSANDS, 1000))}
      SELECT s.n * 1000 + t.n, t.n FROM s JOIN s t ON t.n <= 1000 WHERE s.n <= ${THOUSANDS}`);
    writer.destroy();

    let peak = 0;
    const committedAt = Date.now();
    const caughtUp = async () => {
      peak = Math.max(peak, await megabytesOf(run.service.pid()));
      const { state, lagMs } = await run.scene.show();
      if (state !== 'ready') expect.fail(`It is ${state}: ${await run.log()}`);
      return Date.now() - committedAt > 2000 && lagMs < 1000;
    };
    await until('the transaction to be applied', caughtUp, SECONDS);
    await context.annotate(
      `${Math.round(peak)} MB at most, applied in ${Math.round((Date.now() - committedAt) / 1000)} s`,
    );
    expect(peak).toBeLessThan(MOST_MEGABYTES);

    await run.finish();
    const [totals] = await arrival.host.server.sql('SELECT COUNT(*) n, SUM(n) total FROM ??.big', [arrival.database]);
    expect([totals.n, Number(totals.total)]).toEqual([THOUSANDS * 1000, THOUSANDS * 500_500]);
  },
);

test.runIf(ALL)(
  'follows a transaction that takes a binlog file past 4 GiB',
  { timeout: SECONDS * 1000 },
  async (context) => {
    const a = await startMysql({ durable: true });
    context.onTestFinished(() => a.stop());
    const run = await stage(context, { a, b: await sharedMysql('b') }, layouts.move);
    await run.scene.sql(`CREATE TABLE big (id INT PRIMARY KEY, n INT, b LONGBLOB);
    INSERT INTO big VALUES (1, 0, REPEAT('x', 8000000)), (2, 0, '')`);
    await run.scene.start({});
    await run.reach('ready');

    const [source, arrival] = [run.scene.shards[0], run.scene.shards.at(-1)];
    const bump = (id) => `UPDATE ${source.database}.big SET n = n + 1 WHERE id = ${id};`;
    await a.sql(`BEGIN; ${bump(1).repeat(300)} ${bump(2)} COMMIT`);
    expect((await a.sql('SHOW BINARY LOGS')).some((file) => file.File_size > 2 ** 32)).toBe(true);
    const counts = async () =>
      (await arrival.host.server.sql('SELECT n FROM ??.big ORDER BY id', [arrival.database])).map(({ n }) => n);
    let peak = 0;
    const applied = async () => {
      peak = Math.max(peak, await megabytesOf(run.service.pid()));
      return String(await counts()) === '300,1';
    };
    await until('the transaction to be applied', applied, SECONDS);
    await context.annotate(`${Math.round(peak)} MB at most`);
    expect(peak).toBeLessThan(MOST_MEGABYTES);

    await a.sql(bump(2));
    await run.finish();
    expect(await counts()).toEqual([300, 2]);
  },
);
