import { describe, expect, test } from 'vitest';
import { a, b, engine, keyspace, place, readyMove, refusal, start, startMove } from './harness.ts';

const T = 'CREATE TABLE t (id INT PRIMARY KEY)';
const FAMILY = `CREATE TABLE g (id INT PRIMARY KEY); CREATE TABLE p (id INT PRIMARY KEY, g INT, FOREIGN KEY (g) REFERENCES g (id));
  CREATE TABLE t (id INT PRIMARY KEY, p INT, CONSTRAINT up FOREIGN KEY (p) REFERENCES p (id))`;
const trigger = (table, body = 'SET @x = 1', definer = 'root') =>
  `CREATE DEFINER = ${definer} TRIGGER fire BEFORE INSERT ON ${table} FOR EACH ROW ${body}`;
const U = 'CREATE TABLE u (id INT PRIMARY KEY)';

describe('a move is refused, with nothing created, for', () => {
  test.concurrent.for([
    ['a table that does not exist', U, '', /has no table t\b.*Its tables are: u/],
    ['a table name that is taken', T, 'CREATE VIEW t AS SELECT 1', /already has table t/],
    ['a trigger name that is taken', `${T}; ${trigger('t')}`, `${U}; ${trigger('u')}`, /already has trigger fire/],
    [
      'a constraint name that is taken',
      ...['t', 'u'].map((name) => `CREATE TABLE ${name} (id INT PRIMARY KEY, CONSTRAINT pos CHECK (id > 0))`),
      /already has check pos/,
    ],
    ['a foreign key to a table that stays', FAMILY, '', /foreign key up\. The tables also need g, p\./],
    [
      'a foreign key from a table that stays',
      `${T}; CREATE TABLE c (t INT PRIMARY KEY, FOREIGN KEY (t) REFERENCES t (id))`,
      '',
      /also need c\./,
    ],
    [
      'a trigger that writes to a table that stays',
      `${T}; ${U}; ${trigger('t', 'INSERT INTO u VALUES (1)')}`,
      '',
      /Trigger fire on t uses u/,
    ],
    [
      'a trigger that stays and writes to the table',
      `${T}; ${U}; ${trigger('u', 'UPDATE t SET id = 1')}`,
      '',
      /on u, which stays, uses t/,
    ],
    ['a definer that does not exist', `${T}; ${trigger('t', undefined, 'nobody')}`, '', /nobody@%.*does not exist/],
    ['an engine without transactions', `${T} ENGINE = MyISAM`, '', /MyISAM/],
  ])('%s', async ([, onSource, onTarget, pattern], { expect }) => {
    const [source, target] = [await place('a').create(onSource), await place('b').create(onTarget)];
    const before = await target.tables();
    await expect(startMove(source, target, { tables: ['t'] })).rejects.toMatchObject(refusal(pattern));
    expect(await target.tables()).toEqual(before);
  });
});

test('views, routines and events that would lose their tables are warned of', async () => {
  const source = await place('a')
    .create(`${T}; ${U}; CREATE VIEW v AS SELECT * FROM t; CREATE PROCEDURE other () DELETE FROM u;
    CREATE PROCEDURE p () DELETE FROM t; CREATE EVENT e ON SCHEDULE EVERY 1 DAY DISABLE DO DELETE FROM t`);
  const { name } = await startMove(source, place('b'), { tables: ['t'], options: { postponeLaunch: true } });
  const { checks } = (await engine.workflows.detail(name)).plan;
  expect(checks.find((check) => check.name === 'dependents').detail).toContain(`: ${source.database}.v, p, e.`);
});

test('two names for one database are noticed, and two names for one server work', async () => {
  await engine.registry.addServer({ name: 'also-a', url: a.url });
  const [source, target] = [await place('a').create(T), place('a')];
  const aliased = (each) => ({ ...each, shard: { ...each.shard, primary: 'also-a' } });
  await expect(startMove(source, aliased(source))).rejects.toMatchObject(refusal(/a and also-a are one MySQL server/));
  const move = await readyMove(source, aliased(target), { tables: [' T '] });
  expect((await move.act('switch')).traffic.primary).toBe('target');
});

test('a foreign key that appears while the move waits stops the switch', async () => {
  const source = await place('a').create(T);
  const move = await readyMove(source, place('b'), { tables: ['t'] });
  const other = await place('a').create(
    `CREATE TABLE c (t INT PRIMARY KEY, FOREIGN KEY (t) REFERENCES ${source.database}.t (id))`,
  );
  for (const dryRun of [true, false]) {
    await expect(move.act('switch', { dryRun })).rejects.toMatchObject(refusal(`also need ${other.database}.c`));
  }
  await other.sql('DROP TABLE c');
  expect((await move.act('switch')).traffic.primary).toBe('target');
});

describe('sharding is refused for', () => {
  const by = (column, fn = 'hash') => ({ column, function: fn });
  test.concurrent.for([
    ['a table without a key', T, {}, /no sharding key for t/],
    ['a key that is no column', T, { t: by('tenant') }, /no column tenant/],
    [
      'a collation that makes different bytes equal',
      'CREATE TABLE t (k VARCHAR(9) PRIMARY KEY)',
      { t: by('k', 'xxhash') },
      /letter case/,
    ],
    [
      'a foreign key between shards',
      FAMILY,
      { g: by('id'), p: by('id'), t: by('id') },
      /Sharding would cut the foreign key up/,
    ],
  ])('%s', async ([, sql, shardKeys, pattern], { expect }) => {
    const source = await keyspace([await place('a').create(sql)]);
    const target = await keyspace([place('b', '-80'), place('b', '80-')], { shardKeys });
    await expect(start({ kind: 'move-tables', source, target, tables: 'all' })).rejects.toMatchObject(refusal(pattern));
  });

  test.for([
    ['a gap', ['-'], ['-40', '80-'], /must cover exactly/],
    ['an overlap', ['-'], ['-c0', '80-'], /must cover exactly/],
    ['a shard that is not there', ['-80'], ['-40', '40-80'], /has no shard -80/],
  ])('%s', async ([, sourceShards, ranges, pattern]) => {
    const name = await keyspace([await place('a').create(T)], { shardKeys: { t: by('id') } });
    const targets = ranges.map((range) => place('b', range));
    const request = { kind: 'reshard', keyspace: name, sourceShards, targetShards: targets.map(({ shard }) => shard) };
    await expect(start(request)).rejects.toMatchObject(refusal(pattern));
    expect(await b.sql('SHOW DATABASES LIKE ?', [targets[0].database])).toEqual([]);
  });
});

test.for(['mysql', '_railswitch'])('a reshard into the database %s is refused', async (database) => {
  const name = await keyspace([await place('a').create(T)]);
  const targetShards = [{ ...place('b').shard, database }];
  const request = { kind: 'reshard', keyspace: name, sourceShards: ['-'], targetShards };
  await expect(start(request)).rejects.toThrow("MySQL's or Railswitch's own");
});

test("a table whose name only starts like Railswitch's own moves with the rest", async () => {
  const source = await place('a').create(`${T}; CREATE TABLE _rs_notes (id INT PRIMARY KEY) SELECT 7 id`);
  const target = place('b');
  await readyMove(source, target);
  expect(await target.sql('SELECT id FROM _rs_notes')).toEqual([{ id: 7 }]);
});
