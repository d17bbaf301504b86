import { sharedMysql, startMysql, until } from '@railswitch/sandbox';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ALL } from './rig/extent.ts';
import { isRetrying } from './rig/faults.ts';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

let own, other;
beforeAll(async () => {
  [own, other] = await Promise.all([startMysql(), sharedMysql('b')]);
});
afterAll(() => own.stop());
afterEach(() =>
  own.sql(`SET GLOBAL read_only = OFF, max_connections = 1000, wait_timeout = DEFAULT, net_write_timeout = DEFAULT,
    max_execution_time = DEFAULT, max_allowed_packet = DEFAULT`),
);

const asSource = () => ({ a: own, b: other });
const asTarget = () => ({ a: other, b: own });
const plain = (layout) => ({ ...layouts[layout], related: false });

describe.each(ALL ? ['move', 'schema change'] : ['move'])('%s', (layout) => {
  test('purged binlogs fail it, and a retry mends the rows', async (context) => {
    const run = await stage(context, asSource(), layouts[layout]);
    await run.ready();
    await run.ask('pause');
    await run.moreWrites();
    await own.sql('FLUSH BINARY LOGS');
    await until('the logs to be purged', async () => {
      await own.sql('PURGE BINARY LOGS TO ?', [(await own.sql('SHOW BINARY LOGS')).at(-1).Log_name]);
      return (await own.sql('SHOW BINARY LOGS')).length === 1;
    });
    await run.ask('resume');
    expect((await run.reach('failed')).error).toMatchObject({
      code: 'binlog-purged',
      detail: expect.stringMatching(/retry/i),
    });
    await run.ask('retry');
    await run.finish();
  });

  test('32 threads make do with max_connections = 20', async (context) => {
    const run = await stage(context, asSource(), plain(layout), 20_000);
    await own.sql('SET GLOBAL max_connections = 20');
    await run.ready({ threads: 32, maxConnections: 100, chunkRows: 200 });
    await run.finish();
  });

  test('tiny timeouts end no connection, even of a copy that stalls', async (context) => {
    const run = await stage(context, asSource(), plain(layout), 20_000);
    await own.sql('SET GLOBAL wait_timeout = 1, net_write_timeout = 1, max_execution_time = 1');
    const bystander = await own.connect();
    run.service.hold('copy:before-commit');
    await run.scene.start();
    await run.service.reached('copy:before-commit');
    await bystander.query('DO 0').catch(() => {});
    const alive = 'SELECT COUNT(*) FROM performance_schema.threads WHERE processlist_id = ?';
    await until('an idle connection to time out', async () => (await own.value(alive, [bystander.threadId])) === 0);
    run.service.release('copy:before-commit');
    await run.finish();
    expect(await run.log()).not.toMatch(/Retrying/);
  });
});

test('a server with no connection left is waited for', async (context) => {
  const run = await stage(context, asTarget(), layouts.move);
  await run.ready();
  await own.sql('ALTER USER railswitch WITH MAX_USER_CONNECTIONS 1');
  context.onTestFinished(() => own.sql('ALTER USER railswitch WITH MAX_USER_CONNECTIONS 0'));
  run.hosts.b.proxy.cut();
  await run.reach(({ stage: words }) => /max_user_connections/.test(words));
  await own.sql('ALTER USER railswitch WITH MAX_USER_CONNECTIONS 0');
  await run.finish();
});

test('a read-only target is waited for, and gets no traffic meanwhile', async (context) => {
  const run = await stage(context, asTarget(), layouts.move);
  await run.ready();
  // Railswitch's account may write past read_only, but applications may not.
  await own.sql('SET GLOBAL read_only = ON');
  expect((await run.ask('switch')).body).toMatchObject({
    code: 'preflight-failed',
    detail: expect.stringMatching(/read.only/),
  });
  await own.sql('SET GLOBAL super_read_only = ON');
  await until('the refusal to be met', () => isRetrying(run.scene));
  expect((await run.scene.show()).stage).toMatch(/Make the server writable/);
  expect((await run.ask('switch')).status).toBe(409);
  await own.sql('SET GLOBAL read_only = OFF');
  await run.finish();
});

test('a target that takes a privilege away fails it until retry', async (context) => {
  const run = await stage(context, asTarget(), layouts.move);
  await run.ready();
  await own.sql('REVOKE INSERT ON *.* FROM railswitch');
  context.onTestFinished(() => own.sql('GRANT INSERT ON *.* TO railswitch'));
  run.hosts.b.proxy.cut();
  expect((await run.reach('failed')).error.detail).toMatch(/INSERT command denied.*Grant/);
  await own.sql('GRANT INSERT ON *.* TO railswitch');
  await run.ask('retry');
  await run.finish();
});

// A schema change cannot begin while commits wait, since its own do too.
test.for([
  ['move', 'before the copy'],
  ['move', 'while following'],
  ['schema change', 'during the copy'],
  ['schema change', 'while following'],
])('%s: a commit that semi-sync keeps logged but invisible %s arrives', async ([layout, when], context) => {
  const run = await stage(context, asSource(), plain(layout));
  const { scene, service } = run;
  const start = () => scene.start({}, 'ALTER TABLE late FORCE');
  await scene.sql('CREATE TABLE late (id INT PRIMARY KEY)');
  await run.disconnect();
  if (when === 'while following') await start().then(() => run.reach('ready'));
  if (when === 'during the copy') {
    service.hold('copy:before-commit');
    await start().then(() => service.reached('copy:before-commit'));
  }
  await own.sql(`INSTALL PLUGIN rpl_semi_sync_source SONAME 'semisync_source.so';
    SET GLOBAL rpl_semi_sync_source_timeout = 600000, rpl_semi_sync_source_enabled = ON`);
  const letThrough = () => own.sql('SET GLOBAL rpl_semi_sync_source_enabled = OFF');
  context.onTestFinished(() => letThrough().then(() => own.sql('UNINSTALL PLUGIN rpl_semi_sync_source')));

  const [source, arrival] = [scene.shards[0], scene.shards.at(-1)];
  const rowsIn = ({ host, database }) => host.server.value('SELECT COUNT(*) FROM ??.late', [database]);
  const writer = await own.connect('app');
  const acknowledged = writer.query(`INSERT INTO ${source.database}.late VALUES (1)`).finally(() => writer.destroy());
  const threads = (condition) => own.value(`SELECT COUNT(*) FROM performance_schema.threads WHERE ${condition}`);
  await until('the commit to wait', () => threads("processlist_state LIKE '%semi-sync ACK%'"));
  if (when === 'before the copy') await start().then(() => run.reach('ready'));
  else if (when === 'during the copy') {
    service.release('copy:before-commit');
    await until('a chunk to wait too', () =>
      threads("processlist_user = 'railswitch' AND processlist_info LIKE 'COMMIT%'"),
    );
  } else {
    service.hold('follow:before-commit');
    await service.reached('follow:before-commit');
    service.release('follow:before-commit');
  }
  expect(await rowsIn(source)).toBe(0);
  await letThrough();
  await acknowledged;
  await run.connect();
  await run.finish();
  expect(await rowsIn(arrival)).toBe(1);
});

test.for([
  ['a schema change', 'schema change', asSource],
  ["a move's source", 'move', asSource],
  ["a move's target", 'move', asTarget],
])('values as long as the lowered max_allowed_packet of %s go there and back', async ([, layout, servers], context) => {
  const LIMIT = 1 << 20;
  await own.sql('SET GLOBAL max_allowed_packet = ?', [LIMIT]);
  const run = await stage(context, servers(), plain(layout));
  const { scene } = run;
  const [source, arrival] = [scene.shards[0], scene.shards.at(-1)];
  const digests = ({ host, database }) =>
    host.server.sql('SELECT id, SHA2(a, 256), SHA2(b, 256) FROM ??.big', [database]);
  const write = async (side, id) => {
    await side.host.server.sql(`USE ${side.database};
      INSERT INTO big VALUES (${id}, REPEAT(X'FF27', ${LIMIT / 2}), REPEAT('é', ${LIMIT / 2})), (-${id}, REPEAT(X'5C', 400000), '');
      UPDATE big SET a = REVERSE(a)`);
    return digests(side);
  };
  await scene.sql('CREATE TABLE big (id INT PRIMARY KEY, a LONGBLOB, b LONGTEXT)');
  await write(source, 1);
  await scene.start({}, 'ALTER TABLE big MODIFY a MEDIUMBLOB');
  await run.reach('ready');
  const followed = await write(source, 2);
  await run.finish();
  expect(await digests(arrival)).toEqual(followed);

  const later = await write(arrival, 3);
  expect((await scene.insist(layout === 'move' ? 'reverse' : 'revert')).status).toBe(200);
  expect(await digests(source)).toEqual(later);
});

test('after a switch, a write comes back once and the source then goes quiet', async (context) => {
  const run = await stage(context, asSource(), plain('move'));
  const [source, target] = run.scene.shards.map(({ database }) => `${database}.accounts`);
  await run.ready();
  await run.finish();
  const settled = async () => {
    await run.service.act(run.scene.name, 'verify');
    await run.reach('ready');
    return own.value('SELECT @@gtid_executed');
  };
  await other.sql(`INSERT INTO ${target} VALUES (-5, 'back', 1)`);
  await expect.poll(() => own.value(`SELECT COUNT(*) FROM ${source} WHERE id = -5`)).toBe(1);
  expect(await settled()).toBe(await settled());
});

test('a paused copy lets go of its snapshot, so the history list shrinks', async (context) => {
  const run = await stage(context, asSource(), plain('move'), 20_000);
  const history = () =>
    own.value("SELECT count FROM information_schema.innodb_metrics WHERE name = 'trx_rseg_history_len'");
  await run.scene.sql(
    'CREATE TABLE hot (id INT PRIMARY KEY, n INT); INSERT INTO hot VALUES (1, 0); ANALYZE TABLE accounts',
  );
  // A writer could keep the lock for the snapshot from being had in time.
  await run.disconnect();
  run.service.hold('copy:before-commit');
  await run.scene.start({ chunkRows: 500 });
  await run.service.reached('copy:before-commit');
  await run.connect();
  await run.scene.sql('UPDATE hot SET n = n + 1;'.repeat(3000));
  expect(await history()).toBeGreaterThanOrEqual(3000);
  await run.ask('pause');
  run.service.release('copy:before-commit');
  await expect.poll(history, { timeout: 60_000 }).toBeLessThan(1500);
  await run.ask('resume');
  await run.finish();
});
