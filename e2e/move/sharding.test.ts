import { createCipheriv } from 'node:crypto';
import { createLedger, numbers } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { a, becomesEqual, dump, engine, fenced, keyspace, place, refusal, start, startReshard } from './harness.ts';

const des = createCipheriv('des-ede3', Buffer.alloc(24), null).setAutoPadding(false);
const idOf = (value) => des.update(Buffer.from(value.toString(16).padStart(16, '0'), 'hex')).toString('hex');
const holds = ({ shard }, value) => {
  const [from, to] = shard.range.split('-');
  return idOf(value) >= from && (!to || idOf(value) < to);
};
const valueOn = (shard, from = 1) => (holds(shard, from) ? from : valueOn(shard, from + 1));
const by = (column) => ({ column, function: 'hash' });
const spreadOver = (ranges) => ranges.map((range, at) => place(at % 2 ? 'a' : 'b', range));

async function expectPlaced(shards, table, column) {
  for (const shard of shards) {
    const rows = await shard.sql('SELECT ?? v FROM ??', [column, table]);
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.filter(({ v }) => !holds(shard, v))).toEqual([]);
  }
}

/** Creates `t (id, tenant)` with 200 rows, each on the shard that `column` gives. */
async function seeded(ranges, column) {
  const shards = spreadOver(ranges);
  const rows = Array.from({ length: 200 }, (_, at) => ({ id: at + 1, tenant: 1 + ((at * 7) % 53) }));
  for (const shard of shards) {
    await shard.create('CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, tenant INT NOT NULL) AUTO_INCREMENT = 900');
    await shard.sql('INSERT INTO t VALUES ?', [rows.filter((row) => holds(shard, row[column])).map(Object.values)]);
  }
  return shards;
}

test('a split keeps every write, routes by role, and ends with the new shards in the keyspace', async () => {
  const source = place('a');
  const ledger = await createLedger(a, source.database, 2000);
  const name = await keyspace([source], { shardKeys: { ACCOUNTS: by('ID') } });
  const targets = spreadOver(['-40', '40-80', '80-']);
  const routed = async () =>
    (await engine.routing.current()).shardRules.filter((rule) => rule.keyspace === name).map(({ role }) => role);
  const load = await ledger.run(source.at);
  const split = await startReshard(name, [source], targets);
  await split.reach('ready');
  await split.act('switch', { roles: ['replica'] });
  expect(await routed()).toEqual(['replica']);
  await load();

  await split.act('switch');
  expect(await routed()).toEqual(['rdonly', 'replica', 'primary']);
  await ledger.assertIn(...targets.map(({ at }) => at));
  await expectPlaced(targets, 'accounts', 'id');
  await expect(source.app('DELETE FROM accounts')).rejects.toMatchObject(fenced);
  for (const target of targets) await target.app('UPDATE accounts SET balance = 77 LIMIT 5');
  await becomesEqual([source], targets, ['accounts']);

  await split.act('complete');
  expect((await engine.registry.keyspace(name)).shards).toMatchObject(targets.map(({ shard }) => shard));
  expect(await routed()).toEqual([]);
});

test('ids stay unique for clients that set nothing, through a partial split, its reverse and a merge', async () => {
  const [left, right] = await seeded(['-80', '80-'], 'tenant');
  const name = await keyspace([left, right], { shardKeys: { t: by('tenant') } });
  const ids = [];
  const insertOn = async (...shards) => {
    for (const shard of [...shards, ...shards])
      ids.push((await shard.app('INSERT INTO t (tenant) VALUES (?)', [valueOn(shard)])).insertId);
  };
  const quarters = spreadOver(['80-c0', 'c0-']);
  const split = await startReshard(name, [right], quarters);
  await split.reach('ready');
  await split.act('switch');
  await insertOn(left, ...quarters);
  await split.act('reverse');
  await insertOn(left, right);
  await split.act('switch');
  await insertOn(left, ...quarters);
  await split.act('complete');
  await expectPlaced([left, ...quarters], 't', 'tenant');

  const whole = place('b');
  const before = await dump([left, ...quarters], ['t']);
  const merge = await startReshard(name, [left, ...quarters], [whole]);
  await merge.reach('ready');
  await merge.act('switch');
  expect(await dump([whole], ['t'])).toEqual(before);
  await insertOn(whole);
  await becomesEqual([left, ...quarters], [whole], ['t']);
  expect(new Set(ids).size).toBe(ids.length);
  expect(Math.min(...ids)).toBeGreaterThanOrEqual(900);
  expect(before.t).toHaveLength(216);
});

test('with a changed sharding key, an update of that key moves the row, forward and in reverse', async () => {
  const sources = await seeded(['-80', '80-'], 'id');
  const targets = spreadOver(['-40', '40-c0', 'c0-']);
  const source = await keyspace(sources, { shardKeys: { t: by('id') } });
  const target = await keyspace(targets, { shardKeys: { t: by('tenant') } });
  const move = await start({ kind: 'move-tables', source, target, tables: ['t'] });
  await move.reach('ready');
  for (const shard of sources) await shard.app('UPDATE t SET tenant = tenant + 1');
  await sources[0].sql('SET binlog_row_image = MINIMAL; UPDATE t SET tenant = tenant + 3');
  await move.act('switch');
  expect(await dump(targets, ['t'])).toEqual(await dump(sources, ['t']));
  await expectPlaced(targets, 't', 'tenant');

  for (const shard of targets) await shard.app('UPDATE t SET id = id + 1000');
  await move.act('reverse');
  expect(await dump(sources, ['t'])).toEqual(await dump(targets, ['t']));
  await expectPlaced(sources, 't', 'id');
});

test.for([
  ['when they are copied', true],
  ['when they are followed', false],
])('rows that collide in a merge fail it and are named, %s', async ([, early]) => {
  const shards = await seeded(['-80', '80-'], 'tenant');
  const collide = () =>
    Promise.all(shards.map((shard) => shard.app('INSERT INTO t VALUES (4242, ?)', [valueOn(shard)])));
  if (early) await collide();
  const merge = await startReshard(await keyspace(shards, { shardKeys: { t: by('tenant') } }), shards, [place('b')]);
  if (!early) await merge.reach('ready').then(collide);
  expect((await merge.reach('failed')).error).toMatchObject({
    code: 'rows-rejected',
    detail: expect.stringContaining('4242'),
  });
  await merge.act('abort');
});

test('reference tables reach every shard, and foreign keys and triggers work within each', async () => {
  const source = await place('a').create(`CREATE TABLE country (id INT PRIMARY KEY, name VARCHAR(9));
    CREATE TABLE customer (id INT PRIMARY KEY, country INT, FOREIGN KEY (country) REFERENCES country (id));
    CREATE TABLE sale (id INT PRIMARY KEY, customer INT NOT NULL, n INT, FOREIGN KEY (customer) REFERENCES customer (id) ON DELETE CASCADE);
    CREATE TRIGGER counted BEFORE INSERT ON sale FOR EACH ROW SET NEW.n = NEW.n + 1;
    CREATE VIEW sales AS SELECT * FROM sale;
    INSERT INTO country VALUES (1, 'one'); INSERT INTO customer ${numbers(20)} SELECT n, 1 FROM s;
    INSERT INTO sale ${numbers(100)} SELECT n, 1 + n % 20, 0 FROM s`);
  const name = await keyspace([source], {
    shardKeys: { customer: by('id'), sale: by('customer') },
    referenceTables: ['country'],
  });
  const targets = spreadOver(['-80', '80-']);
  const split = await startReshard(name, [source], targets);
  await split.reach('ready');
  await source.app("INSERT INTO country VALUES (2, 'two'); DELETE FROM customer WHERE id > 15");

  await source.sql('CREATE TABLE late (id INT PRIMARY KEY)');
  await expect(split.act('switch')).rejects.toMatchObject(refusal(/do not move: late/));
  await source.sql('DROP TABLE late');
  await split.act('switch');
  const countries = await dump([source], ['country']);
  for (const target of targets) expect(await dump([target], ['country'])).toEqual(countries);
  for (const [at, target] of targets.entries()) {
    await target.app("UPDATE country SET name = 'renamed'; DELETE FROM customer ORDER BY id DESC LIMIT 1");
    await target.app('INSERT INTO sale VALUES (?, ?, 0)', [500 + at, valueOn(target)]);
    expect(await target.app('SELECT DISTINCT n FROM sales')).toEqual([{ n: 1 }]);
  }
  await becomesEqual([source], targets, ['customer', 'sale']);
  await becomesEqual([source], targets.slice(1), ['country']);
  await expectPlaced(targets, 'sale', 'customer');
});

test('DDL that reaches the source shards one by one is applied to every target shard', async () => {
  const sources = await seeded(['-80', '80-'], 'tenant');
  const targets = spreadOver(['-40', '40-']);
  const move = await startReshard(await keyspace(sources, { shardKeys: { t: by('tenant') } }), sources, targets);
  await engine.workflows.setOptions(move.name, { onDdl: 'apply' });
  await move.reach('ready');
  for (const shard of sources) await shard.sql('ALTER TABLE t ADD n INT; UPDATE t SET n = id');
  await becomesEqual(targets, sources, ['t']);
});
