import { createLedger } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { a, becomesEqual, engine, fenced, place, points, readyMove, startMove } from './harness.ts';

const ORDERS = [
  ['rdonly', 'replica', 'primary'],
  ['rdonly', 'primary', 'replica'],
  ['replica', 'rdonly', 'primary'],
  ['replica', 'primary', 'rdonly'],
  ['primary', 'rdonly', 'replica'],
  ['primary', 'replica', 'rdonly'],
];
const STRAY = "INSERT INTO accounts VALUES (-1, 'stray', 0)";

async function ledgerMove(target = 'b', options = {}) {
  const sides = { source: place('a'), target: place(target) };
  const ledger = await createLedger(a, sides.source.database, 500);
  return { sides, ledger, move: await readyMove(sides.source, sides.target, { tables: ['accounts'], options }) };
}

test('the roles switch and reverse in every order, and no acknowledged write is lost', async () => {
  const { sides, ledger, move } = await ledgerMove();
  const load = await ledger.run(sides.source.at, sides.target.at);
  const traffic = { primary: 'source', replica: 'source', rdonly: 'source' };
  for (const order of ORDERS) {
    for (const [action, side] of [
      ['switch', 'target'],
      ['reverse', 'source'],
    ]) {
      for (const role of order) {
        traffic[role] = side;
        expect(await move.act(action, { roles: [role] })).toMatchObject({ state: 'ready', traffic });
        const rules = await move.rules();
        expect(rules.map((rule) => rule.to)).toEqual(rules.map((rule) => move[traffic[rule.role]]));
        expect(rules).toHaveLength(6);
        await expect(sides[traffic.primary === 'source' ? 'target' : 'source'].app(STRAY)).rejects.toMatchObject(
          fenced,
        );
        expect(await sides[traffic.primary].triggers()).toEqual([]);
        await load.more(8);
      }
    }
  }
  await load();
  await ledger.assertIn(sides.source.at);
  await becomesEqual([sides.target], [sides.source], ['accounts']);
});

test('a move within one server switches, completes, and leaves rules for the old name alone', async () => {
  const { sides, ledger, move } = await ledgerMove('a');
  const load = await ledger.run(sides.source.at, sides.target.at);
  const { dryRun, traffic } = await move.act('switch', { dryRun: true });
  expect(dryRun.steps.join('\n')).toMatch(/Install guards[^]*journal[^]*Route/);
  expect([traffic.primary, await sides.source.triggers()]).toEqual(['source', []]);

  await move.act('switch');
  await load.more();
  await expect(sides.source.app(STRAY)).rejects.toThrow(`writes to accounts go to keyspace ${move.target}`);
  const { attempts } = await engine.workflows.detail(move.name);
  expect(attempts).toMatchObject([{ action: 'switch', succeeded: true, pauseMs: expect.any(Number) }]);
  expect((await move.act('complete')).state).toBe('completed');
  await load();
  await ledger.assertIn(sides.target.at);
  expect(await sides.source.tables()).toEqual([expect.stringMatching(/^_rs_\w+_old_accounts$/)]);
  expect([await sides.source.triggers(), await sides.target.triggers()]).toEqual([[], []]);
  expect((await move.rules()).map(({ keyspace, to }) => [keyspace, to])).toEqual(
    Array(3).fill([move.source, move.target]),
  );
});

test('abort leaves nothing, or ordinary tables when asked to keep the data', async () => {
  const { sides, ledger, move } = await ledgerMove();
  await move.act('switch');
  await move.act('reverse');
  await move.act('abort');
  expect(await sides.target.server.sql('SHOW DATABASES LIKE ?', [sides.target.database])).toEqual([]);
  expect([await move.rules(), await sides.source.triggers()]).toEqual([[], []]);

  const again = await readyMove(sides.source, sides.target);
  await again.act('abort', { keepData: true });
  await ledger.assertIn(sides.target.at);
  for (const side of Object.values(sides)) expect((await side.app(STRAY)).affectedRows).toBe(1);
});

test('complete drops the source when asked', async () => {
  const { sides, move } = await ledgerMove();
  await move.act('switch');
  await move.act('complete', { dropSource: true });
  expect([await sides.source.tables(), await sides.target.tables()]).toEqual([[], ['accounts']]);
});

test('the target takes no write from the moment that it exists', async () => {
  const [source, target] = [place('a'), await place('b').create()];
  await createLedger(a, source.database, 10);
  const client = await target.server.connect({ as: 'app', database: target.database });
  const moving = startMove(source, target);
  let errno;
  do
    errno = await client.query(STRAY).then(
      () => 0,
      (error) => error.errno,
    );
  while (errno === 1146);
  client.destroy();
  expect(errno).toBe(fenced.errno);
  await (await moving).reach('ready');
});

test('an open transaction is named and waited for, or killed with force', async () => {
  const { sides, move } = await ledgerMove('b', { cutOverThresholdMs: 300 });
  const client = await a.connect({ as: 'app', database: sides.source.database });
  await client.query(`BEGIN; ${STRAY}`);
  await expect(move.act('switch')).rejects.toThrow(`connection ${client.threadId} `);
  expect(await move.show()).toMatchObject({ state: 'ready', traffic: { primary: 'source', replica: 'source' } });
  await client.query('COMMIT');

  await client.query('BEGIN; DELETE FROM accounts');
  await engine.workflows.setOptions(move.name, { cutOverThresholdMs: 10_000 });
  await move.act('switch', { force: true });
  await expect(client.query('COMMIT')).rejects.toThrow();
  expect(await sides.target.app('SELECT COUNT(*) n, MIN(id) least FROM accounts')).toEqual([{ n: 501, least: -1 }]);
});

test('the fence holds for an old snapshot, for every kind of write, and when its row is gone', async () => {
  const { sides, move } = await ledgerMove();
  const { source } = sides;
  await source.sql('CREATE TABLE other (id INT PRIMARY KEY)');
  const client = await a.connect({ as: 'app', database: source.database });
  await client.query('START TRANSACTION WITH CONSISTENT SNAPSHOT; SELECT * FROM other');
  await move.act('switch');
  for (const write of [
    STRAY,
    STRAY.replace('INSERT', 'INSERT IGNORE'),
    "REPLACE accounts VALUES (1, 'x', 1)",
    'UPDATE IGNORE accounts SET balance = 1',
    'DELETE accounts FROM accounts LEFT JOIN other USING (id)',
  ]) {
    await expect(client.query(write)).rejects.toMatchObject(fenced);
  }
  client.destroy();

  const [{ name }] = await source.triggers();
  await a.sql('DELETE FROM _railswitch.fence WHERE id = ?', [`${name.split('_')[2]}:source:a`]);
  await expect(source.app(STRAY)).rejects.toMatchObject(fenced);
  await move.act('reverse');
  expect((await source.app(STRAY)).affectedRows).toBe(1);
});

test('an account with rights on its own database alone is refused with 1290', async () => {
  const { sides } = await ledgerMove();
  const { server, database } = sides.target;
  await server.sql("CREATE USER ?? IDENTIFIED BY 'narrow'; GRANT INSERT ON ??.* TO ??", [database, database, database]);
  const client = await server.connect({ user: database, password: 'narrow', database });
  await expect(client.query(STRAY)).rejects.toMatchObject(fenced);
  client.destroy();
  await server.sql('DROP USER ??', [database]);
});

test('a refused transaction that stays open keeps writes where they are', async () => {
  const { sides, move } = await ledgerMove('b', { cutOverThresholdMs: 300 });
  const client = await sides.target.server.connect({ as: 'app', database: sides.target.database });
  await expect(client.query(`BEGIN; ${STRAY}`)).rejects.toMatchObject(fenced);
  await expect(move.act('switch')).rejects.toThrow(`connection ${client.threadId} `);
  expect((await sides.source.app(STRAY)).affectedRows).toBe(1);
  client.destroy();
});

test('ids that were used and deleted, or rolled back, are not issued again on either side', async () => {
  const source = await place('a').create('CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY) AUTO_INCREMENT = 700');
  const target = place('b');
  const move = await readyMove(source, target);
  await source.app('INSERT INTO t VALUES (5000); DELETE FROM t');
  await move.act('switch');
  expect((await target.app('INSERT INTO t VALUES (NULL)')).insertId).toBe(5001);
  await target.app('BEGIN; INSERT INTO t VALUES (6000); ROLLBACK');
  await move.act('reverse');
  expect((await source.app('INSERT INTO t VALUES (NULL)')).insertId).toBe(6001);
});

test('a transaction that is open when writes are held is waited out, and its ids count', async () => {
  const source = await place('a').create('CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY)');
  const target = place('b');
  const move = await readyMove(source, target, { options: { cutOverThresholdMs: 30_000 } });
  const client = await a.connect({ as: 'app', database: source.database });
  points.hold('switch:routers-held');
  const switching = move.act('switch');
  await points.reached('switch:routers-held');
  await client.query('BEGIN; INSERT INTO t VALUES (1), (800); DELETE FROM t WHERE id = 800');
  points.release('switch:routers-held');
  const waiting = `SELECT COUNT(*) FROM performance_schema.data_lock_waits w JOIN performance_schema.threads t
    ON t.thread_id = w.blocking_thread_id WHERE t.processlist_id = ?`;
  await expect.poll(() => a.value(waiting, [client.threadId])).toBe(1);
  await client.query('COMMIT');
  await switching;
  client.destroy();
  await target.app('INSERT INTO t VALUES (NULL)');
  expect(await target.app('SELECT id FROM t')).toEqual([{ id: 1 }, { id: 801 }]);
});

test('reads do not switch to a replica that lacks the rows', async () => {
  const source = await place('a').create('CREATE TABLE t (id INT PRIMARY KEY)');
  const target = place('a');
  target.shard.replica = ['b'];
  const move = await readyMove(source, target);
  await expect(move.act('switch', { roles: ['replica'], dryRun: true })).rejects.toThrow(
    /b would serve reads, but .* behind a/,
  );
  expect((await move.act('switch', { roles: ['rdonly'] })).traffic.rdonly).toBe('target');
});
