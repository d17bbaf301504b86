import { startMysql } from '@railswitch/sandbox';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  engine,
  halves,
  keyspace,
  place,
  readyMove,
  readyReshard,
  refusal,
  startMove,
  startReshard,
} from './harness.ts';

const T = 'CREATE TABLE t (id INT PRIMARY KEY, v TEXT)';
const BY_ID = { column: 'id', function: 'hash' };

async function runAs(charset, { server, database }, statements) {
  const client = await server.connect({ database, charset });
  onTestFinished(() => client.destroy());
  for (const sql of statements) await client.query(sql);
}

async function behaviour(side) {
  const results = await side.sql(`REPLACE INTO t (id) VALUES (1);
      SELECT v, hexed('é', 'é') h, café() c, l, w, s FROM t, bytes, shouting;
      SELECT routine_comment FROM information_schema.routines WHERE routine_schema = DATABASE() ORDER BY routine_name;
      SELECT event_comment, status, on_completion FROM information_schema.events WHERE event_schema = DATABASE() ORDER BY event_name;
      SELECT default_encryption FROM information_schema.schemata WHERE schema_name = DATABASE();
      SHOW CREATE EVENT latin`);
  return [...results.slice(1, -1), results.at(-1)[0]['Create Event']];
}

/** Gives the source's behaviour. */
async function createPrograms(source) {
  await source.create(T);
  await runAs('utf8mb4', source, [
    'ALTER DATABASE CHARACTER SET latin1',
    "CREATE TRIGGER old BEFORE INSERT ON t FOR EACH ROW BEGIN DECLARE x, y CHAR(2) BINARY DEFAULT 'é'; SET NEW.v = CONCAT(HEX(y), COLLATION(y)); END",
    'CREATE FUNCTION hexed (a VARCHAR(9), b TEXT CHARSET utf16) RETURNS TEXT DETERMINISTIC RETURN CONCAT(HEX(a), HEX(b))',
    "ALTER DATABASE CHARACTER SET utf8mb4 ENCRYPTION 'Y'",
    "CREATE VIEW bytes AS SELECT HEX(_latin1 x'E9') l, HEX(_utf16 x'D83DDE00') w",
    `CREATE VIEW shouting AS SELECT ${source.database}.HEXED('a', 'b') s`,
    "SET sql_mode = 'NO_BACKSLASH_ESCAPES,HIGH_NOT_PRECEDENCE'",
    "CREATE EVENT slashed ON SCHEDULE EVERY 1 DAY STARTS '2037-01-01' COMMENT 'a\\b' DO SET @a = 1",
  ]);
  await runAs('latin1', source, [
    "CREATE FUNCTION café () RETURNS TEXT DETERMINISTIC COMMENT 'thé' RETURN HEX('é')",
    "CREATE EVENT latin ON SCHEDULE EVERY 1 DAY STARTS '2037-01-01' DO SET @a = 'é'",
  ]);
  const before = await behaviour(source);
  expect(before[0]).toMatchObject([{ h: 'E900E9', c: 'E9', l: 'E9', w: 'D83DDE00' }]);
  return before;
}

describe('triggers, views, routines and events behave as before, whatever they were created under', () => {
  test('after a move and its reverse', async () => {
    const [source, target] = [place('a'), place('b')];
    const before = await createPrograms(source);
    const move = await readyMove(source, target);
    await move.act('switch');
    expect(await behaviour(target)).toEqual(before);
    await move.act('reverse');
    expect(await behaviour(source)).toEqual(before);
  });

  test('after a split of one shard, a merge with the other, and the reverse of each', async () => {
    const [[left, right], quarters, whole] = [halves(), [place('a', '80-c0'), place('b', 'c0-')], place('b')];
    const [before] = [await createPrograms(left), await createPrograms(right)];
    const name = await keyspace([left, right], { referenceTables: ['t'] });
    const expectSame = async (workflow, action, shards) => {
      await workflow.act(action);
      for (const shard of shards) expect(await behaviour(shard)).toEqual(before);
    };
    const split = await readyReshard(name, [right], quarters);
    await expectSame(split, 'switch', quarters);
    await expectSame(split, 'reverse', [right]);
    await split.act('switch');
    await split.act('complete');
    const merge = await readyReshard(name, [left, ...quarters], [whole]);
    await expectSame(merge, 'switch', [whole]);
    await expectSame(merge, 'reverse', [left, ...quarters]);
  });
});

test('a literal that UTF-8 cannot carry is refused', async () => {
  const source = await place('a').create(T);
  await runAs('latin1', source, ["CREATE TRIGGER raw BEFORE INSERT ON t FOR EACH ROW SET NEW.v = HEX(_binary'ÿ')"]);
  await expect(startMove(source, place('b'))).rejects.toMatchObject(refusal(/literal.*trigger raw/));
});

test('a routine that prepares statements on the database by name is refused', async () => {
  const source = await place('a').create(T);
  await source.sql(
    `CREATE PROCEDURE dynamic () BEGIN PREPARE s FROM 'DELETE FROM ${source.database}.t'; EXECUTE s; END`,
  );
  await expect(startMove(source, place('b'))).rejects.toMatchObject(refusal(/prepare statements.*procedure dynamic/));
});

test('a generated column that a session stored otherwise fails the verification', async () => {
  const source = await place('a').create(`SET div_precision_increment = 12;
    CREATE TABLE t (id INT PRIMARY KEY, third DOUBLE AS (id / 3) STORED); INSERT INTO t (id) VALUES (1), (3)`);
  const move = await startMove(source, place('b'));
  await expect.poll(async () => (await move.show()).verification.state).toBe('mismatch');
  await expect(move.act('switch')).rejects.toThrow(/1 differing row/);
});

test("a target database with another collation is refused only where a routine's text would take it", async () => {
  const source = await place('a').create(`${T}; CREATE PROCEDURE bare (a CHAR(1)) SELECT a;
    CREATE PROCEDURE own (a CHAR(1) CHARSET ascii, n INT) SELECT CAST(n AS CHAR)`);
  const target = await place('b').create('ALTER DATABASE CHARACTER SET latin1');
  await expect(startMove(source, target)).rejects.toMatchObject(refusal(/latin1_swedish_ci.* of procedure bare\./));
  await source.sql('DROP PROCEDURE bare');
  await readyMove(source, target);
});

async function startMerge(shards, tables = ['t']) {
  const shardKeys = Object.fromEntries(tables.map((table) => [table, BY_ID]));
  return startReshard(await keyspace(shards, { shardKeys }), shards, [place('b')]);
}

test('shards that differ in a default, a constraint or a stored object are not merged', async () => {
  const shared = (shard) => `CREATE VIEW v AS SELECT * FROM t; CREATE PROCEDURE p () DELETE FROM ${shard.database}.t;
    CREATE EVENT e ON SCHEDULE EVERY 1 DAY DISABLE DO CALL p()`;
  const shards = halves();
  for (const shard of shards)
    await shard.create(`CREATE TABLE t (id INT PRIMARY KEY, n INT DEFAULT 1); CREATE TABLE u LIKE t; ${shared(shard)}`);
  await shards[1].sql(
    'ALTER TABLE t ALTER n SET DEFAULT 2; ALTER TABLE u ADD CHECK (n > 0); CREATE VIEW w AS SELECT 1',
  );
  await expect(startMerge(shards, ['t', 'u'])).rejects.toMatchObject(refusal(/differ in table t, table u, view w\./));
});

test.each([
  ['labels', "e ENUM('😀')", "e ENUM('😢')"],
  ['FLOAT defaults', 'f FLOAT DEFAULT 1.234567', 'f FLOAT DEFAULT 1.234568'],
  ['functional indexes', 'n INT, UNIQUE KEY k ((n + 1))', 'n INT, UNIQUE KEY k ((n % 2))'],
  ['full-text parsers', 'v TEXT, FULLTEXT (v)', 'v TEXT, FULLTEXT (v) WITH PARSER ngram'],
  ['spatial reference systems', 'p POINT SRID 4326', 'p POINT'],
])('shards with different %s are not merged', async (_, ...parts) => {
  const shards = halves();
  for (const [at, shard] of shards.entries()) await shard.create(`CREATE TABLE t (id INT PRIMARY KEY, ${parts[at]})`);
  await expect(startMerge(shards)).rejects.toMatchObject(refusal(/differ in table t\./));
});

test('shards that differ only in comments, names of constraints and spelling are merged', async () => {
  const shards = halves();
  await shards[0].create("CREATE TABLE t (id INT PRIMARY KEY, v CHAR(1) CHECK (v <> 'x'), KEY (v)) CHARSET latin1");
  await shards[1].create(`CREATE TABLE t (id INT PRIMARY KEY, v CHAR(1) CHARSET latin1 COMMENT 'v',
    KEY (v) USING BTREE KEY_BLOCK_SIZE = 8 COMMENT 'k', CONSTRAINT named CHECK (v <> 'x'))`);
  await (await startMerge(shards)).reach('ready');
});

test("shards are not merged where a routine's text has another collation on each", async () => {
  const [shards, procedure] = [halves(), 'CREATE PROCEDURE bare (a CHAR(1)) SELECT a'];
  await shards[0].create(`${T}; ${procedure}`);
  await shards[1].create(`${T}; ALTER DATABASE CHARACTER SET latin1; ${procedure}`);
  await expect(startMerge(shards)).rejects.toMatchObject(refusal(/latin1_swedish_ci.* of procedure bare\./));
});

test('a routine that has changed on one shard stops a switch or reverse until it is the same on all', async () => {
  const [sources, targets] = [halves(), [place('a', '-40'), place('b', '40-')]];
  const define = (shard, n) => shard.sql(`DROP PROCEDURE IF EXISTS p; CREATE PROCEDURE p () SELECT ${n} n`);
  for (const shard of sources) await define(await shard.create(T), 0);
  const reshard = await readyReshard(await keyspace(sources, { shardKeys: { t: BY_ID } }), sources, targets);
  for (const [action, from, to, n] of [
    ['switch', sources, targets, 1],
    ['reverse', targets, sources, 2],
  ]) {
    await define(from[1], n);
    await expect(reshard.act(action)).rejects.toMatchObject(refusal(/differ in procedure p\./));
    await define(from[0], n);
    await reshard.act(action);
    for (const shard of to) expect((await shard.sql('CALL p()'))[0]).toEqual([{ n }]);
  }
});

test('a shard that is not being split keeps its own FLOAT default when it gets new ids', async () => {
  const [left, right] = halves();
  const table = (value) => `CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, f FLOAT DEFAULT ${value})`;
  await left.create(table(16_777_213));
  await right.create(table(16_777_215));
  const name = await keyspace([left, right], { shardKeys: { t: BY_ID } });
  const split = await readyReshard(name, [right], [place('a', '80-c0'), place('b', 'c0-')]);
  await split.act('switch');
  expect((await left.app('INSERT INTO t () VALUES ()')).insertId).toBeGreaterThan(1);
  expect(await left.app('SELECT f + 0e0 f FROM t')).toEqual([{ f: 16_777_213 }]);
});

describe('with a server that has other settings', () => {
  let odd;
  const at = (database, range = '-') => ({ shard: { range, primary: 'odd', database } });
  const create = (database, sql, range) =>
    odd.sql(`CREATE DATABASE ${database}; USE ${database}; ${sql}`).then(() => at(database, range));
  beforeAll(async () => {
    const flags = [
      'innodb-default-row-format=compact',
      'innodb-ft-min-token-size=2',
      'default-time-zone=+09:00',
      'lower-case-table-names=1',
    ];
    odd = await startMysql({ flags: flags.map((flag) => `--${flag}`) });
    await engine.registry.addServer({ name: 'odd', url: odd.url });
    return () => odd.stop();
  });

  test('a table keeps its row format, and a search would keep its results', async () => {
    const source = await place('a').create(`CREATE TABLE t (k VARCHAR(500) PRIMARY KEY); INSERT INTO t VALUES ('a');
      CREATE TABLE searched (id INT PRIMARY KEY, body TEXT, FULLTEXT (body))`);
    await expect(startMove(source, at('words'))).rejects.toMatchObject(refusal(/searched.*min_token_size = '3'/));
    const move = await readyMove(source, at('wide'), { tables: ['t'] });
    expect(await odd.dump('wide', 't')).toEqual(['61']);
    await move.act('abort');
  });

  test('results that were kept in its time zone are refused', async () => {
    const source = await create(
      'zoned',
      `CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP NULL, day DATE AS (DATE(at)) STORED, loose INT AS (HOUR(at)),
        since DATE AS (FROM_UNIXTIME(id + 80000, '%Y-%m-%d')) STORED, same TIMESTAMP AS (at) STORED,
        hour INT AS (HOUR(at)), live INT AS (IF(at IS NULL, 1, NULL)) STORED, KEY (hour), KEY month (id, (MONTH(at))));
      INSERT INTO t (id, at) VALUES (1, '2020-02-01 03:00:00')`,
    );
    await expect(startMove(source, place('b'))).rejects.toMatchObject(
      refusal(/UTC: t.day, t.since, t.hour, t.month\./),
    );
  });

  test('its time zone and search settings count when it has a later shard of a merge', async () => {
    const table = `CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMP NULL, hour INT AS (HOUR(at)), body TEXT, KEY (hour), FULLTEXT (body))`;
    const shards = [
      await place('a', '-80').create(table),
      await create('later', `${table}; INSERT INTO t (id, at) VALUES (4, '2020-02-01 03:00:00')`, '80-'),
    ];
    await expect(startMerge(shards)).rejects.toMatchObject(refusal(/min_token_size = '3'.*UTC: t.hour\./s));
  });

  test('names in another letter case move, but not to a server where case counts', async () => {
    const source = await create('loose', `${T}; CREATE PROCEDURE adds () INSERT INTO Loose.T (id) VALUES (1)`);
    await expect(startMove(source, place('b'))).rejects.toMatchObject(refusal(/another case.*procedure adds/));
    const move = await readyMove(
      await create('other', `${T}; CREATE PROCEDURE adds () INSERT INTO Other.T (id) VALUES (1)`),
      at('moved'),
    );
    await move.act('switch');
    await odd.sql('CALL moved.adds()');
    expect(await odd.dump('moved', 't')).toEqual(['31,null']);
    await move.act('complete');
  });
});
