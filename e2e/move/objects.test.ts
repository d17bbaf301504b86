import { expect, test } from 'vitest';
import { a, b, becomesEqual, fenced, place, readyMove } from './harness.ts';

const objectsOf = async ({ server, database, sql }) => {
  const listed = await server.sql(
    `SELECT 'VIEW' type, table_name COLLATE utf8mb3_bin name FROM information_schema.views WHERE table_schema = ?
     UNION ALL SELECT routine_type, routine_name FROM information_schema.routines WHERE routine_schema = ?
     UNION ALL SELECT 'EVENT', event_name FROM information_schema.events WHERE event_schema = ? ORDER BY 1, 2`,
    [database, database, database],
  );
  const shown = await Promise.all(listed.map(({ type, name }) => sql(`SHOW CREATE ${type} ??`, [name])));
  return JSON.parse(JSON.stringify(shown.flat()).replaceAll(database, 'db').replaceAll(';"', '"'));
};
const running = async ({ server, database }) =>
  (
    await server.sql(
      "SELECT event_name n FROM information_schema.events WHERE event_schema = ? AND status = 'ENABLED'",
      [database],
    )
  ).map(({ n }) => n);

test('views, routines and events move with all tables, and events run only where writes go', async () => {
  const [source, target] = [await place('a').create(), place('b')];
  await source.sql(`CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, 0);
    CREATE FUNCTION doubled (n INT) RETURNS INT DETERMINISTIC RETURN n * 2;
    CREATE SQL SECURITY INVOKER VIEW z_base AS SELECT id, doubled(n) d, 'é' e FROM t;
    CREATE VIEW a_top AS SELECT * FROM z_base WHERE id > 0 WITH CHECK OPTION;
    SET sql_mode = 'ANSI_QUOTES', time_zone = '+05:30';
    CREATE PROCEDURE bump () COMMENT 'it''s' BEGIN UPDATE ${source.database}.t SET "n" = n + 1; END;
    CREATE EVENT tick ON SCHEDULE EVERY 1 SECOND DO CALL bump();
    CREATE EVENT idle ON SCHEDULE EVERY 1 DAY DISABLE COMMENT 'ON COMPLETION PRESERVE ENABLE' DO DELETE FROM t`);
  const move = await readyMove(source, target);
  expect([await running(source), await running(target)]).toEqual([['tick'], []]);

  await source.sql('CREATE VIEW late AS SELECT 1 one; CREATE OR REPLACE VIEW a_top AS SELECT d FROM z_base');
  const original = await objectsOf(source);
  await move.act('switch');
  expect([await running(source), await running(target)]).toEqual([[], ['tick']]);
  expect(await objectsOf(target)).toEqual(original);
  expect(new Set((await move.rules()).map(({ table }) => table))).toEqual(
    new Set(['t', 'doubled', 'z_base', 'a_top', 'bump', 'late']),
  );
  await expect(source.app('CALL bump()')).rejects.toMatchObject(fenced);
  const [{ d }] = await target.app('SELECT d FROM a_top');
  await expect.poll(async () => (await source.app('SELECT d FROM a_top'))[0].d).toBeGreaterThan(d);

  await move.act('reverse');
  expect(await objectsOf(source)).toEqual(original);
  await move.act('switch');
  await move.act('complete');
  expect([await objectsOf(source), await objectsOf(target)]).toEqual([[], original]);
});

test('what uses an excluded table stays behind, and abort removes only what was made', async () => {
  const routine = 'CREATE FUNCTION one () RETURNS INT DETERMINISTIC RETURN 1';
  const source = await place('a')
    .create(`CREATE TABLE t (id INT PRIMARY KEY); CREATE TABLE kept (id INT PRIMARY KEY); ${routine};
    CREATE VIEW moves AS SELECT * FROM t; CREATE VIEW joins AS SELECT t.id FROM t, kept; CREATE VIEW above AS SELECT * FROM joins;
    CREATE PROCEDURE empties () DELETE FROM kept`);
  const target = await place('b').create(`CREATE TABLE theirs (id INT PRIMARY KEY); ${routine}`);
  const before = await objectsOf(target);
  const move = await readyMove(source, target, { exclude: ['KEPT'] });
  expect(await target.tables()).toEqual(['t', 'theirs']);
  expect((await objectsOf(target)).map((object) => object.View ?? object.Function)).toEqual(['one', 'moves']);
  await move.act('abort');
  expect([await target.tables(), await objectsOf(target)]).toEqual([['theirs'], before]);
});

test('tables with triggers and constraints can move back to where their retired copies are', async () => {
  const [home, away] = [await place('a').create(), place('b')];
  await home.sql(`CREATE TABLE p (id INT PRIMARY KEY, CONSTRAINT positive CHECK (id > 0));
    CREATE TABLE c (id INT PRIMARY KEY, p INT, CONSTRAINT owner FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE);
    CREATE TRIGGER child AFTER INSERT ON p FOR EACH ROW INSERT INTO ${home.database}.c VALUES (NEW.id, NEW.id);
    CREATE VIEW v AS SELECT * FROM c; INSERT INTO p VALUES (1)`);
  const describe = () => Promise.all([home.triggers(), home.definition('p'), home.definition('c'), objectsOf(home)]);
  const before = await describe();
  for (const [id, from, to] of [
    [2, home, away],
    [3, away, home],
  ]) {
    const move = await readyMove(from, to);
    await move.act('switch');
    await to.app('INSERT INTO p VALUES (?)', [id]);
    await becomesEqual([from], [to], ['p', 'c']);
    await move.act('complete');
  }
  expect(await describe()).toEqual(before);
  expect(await home.app('SELECT id FROM v')).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
});

test('no write runs without its triggers, or with them twice, while writes switch back and forth', async () => {
  const sides = [await place('a').create(), place('b')];
  await sides[0].sql(`CREATE TABLE t (id INT PRIMARY KEY, n INT, a INT NOT NULL, twice INT DEFAULT (a * 2), stamp INT);
    CREATE TABLE plain (a INT NOT NULL PRIMARY KEY, twice INT DEFAULT (a * 2));
    CREATE TRIGGER bump BEFORE INSERT ON t FOR EACH ROW SET NEW.n = NEW.n + 1`);
  const move = await readyMove(...sides);
  const clients = await Promise.all(
    [a, b].map((server, at) => server.connect({ as: 'app', database: sides[at].database })),
  );
  let [written, stopped] = [0, false];
  const writing = (async () => {
    for (let side = 0; !stopped; await new Promise((resolve) => setTimeout(resolve, 1))) {
      const sql = written % 2 ? 'INSERT INTO plain (a) VALUES (?)' : 'INSERT INTO t (id, n, a) VALUES (?, 0, 0)';
      await clients[side].query(sql, [written]).then(
        () => written++,
        (error) => (error.errno === fenced.errno ? (side = 1 - side) : Promise.reject(error)),
      );
    }
  })();
  for (const action of ['switch', 'reverse', 'switch', 'reverse', 'switch', 'complete']) await move.act(action);
  stopped = true;
  await writing;
  for (const client of clients) client.destroy();
  const right = 'SELECT (SELECT COUNT(*) FROM t WHERE n = 1) + (SELECT COUNT(*) FROM plain WHERE twice = a * 2) n';
  expect(written).toBeGreaterThan(10);
  expect(await sides[1].app(right)).toEqual([{ n: written }]);
});
