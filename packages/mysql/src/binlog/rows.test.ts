import { numbers, sharedMysql } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { stage } from './test-stage.ts';
import { executedGtids } from './index.ts';

const server = await sharedMysql('a');
const version = String(await server.value('SELECT @@version'));
const simple = 'CREATE TABLE t (id INT PRIMARY KEY, v INT)';
const count = (n) => Array.from({ length: n }, (_, i) => String(i + 1));

/** Other tests write to this server too. */
const statementsIn = (database, changes) =>
  changes.filter((change) => change.type === 'statement' && change.database === database).map(({ sql }) => sql);
const rowChanges = (changes) =>
  changes.filter(({ watch }) => watch).map(({ type, operation, keys }) => [type, operation, keys]);

test('inserts, updates and deletes give the keys of both images, and other tables give nothing', async () => {
  const { watch, follow, write } = await stage(server, `${simple}; CREATE TABLE other LIKE t`);
  const follower = await follow([watch('t', 'id')]);
  await write(`INSERT INTO t VALUES (1, 1), (2, 2); INSERT INTO other VALUES (7, 7), (8, 8);
    UPDATE t, other SET t.v = 5, other.v = 5 WHERE t.id = 1; UPDATE t SET id = 9 WHERE id = 2; DELETE FROM t WHERE id = 1`);
  expect(rowChanges(await follower.drain())).toEqual([
    ['keys', 'insert', ['1', '2']],
    ['keys', 'update', ['1']],
    ['keys', 'update', ['2', '9']],
    ['keys', 'delete', ['1']],
  ]);
});

test('each watch of a table gets its own columns', async () => {
  const { watch, follow, write } = await stage(server, `${simple}; INSERT INTO t VALUES (1, 10), (2, 20)`);
  const watches = [watch('t', 'v', 'id'), { ...watch('t', 'v'), onlyWhenChanged: true }, watch('t')];
  const follower = await follow(watches);
  await write('UPDATE t SET id = 3 WHERE id = 1; UPDATE t SET v = NULL WHERE id = 2');
  const changes = await follower.drain();
  expect(watches.map((each) => changes.filter((change) => change.watch === each).flatMap(({ keys }) => keys))).toEqual([
    ['10,1', '10,3', '20,2', 'NULL,2'],
    ['20', 'NULL'],
    ['', ''],
  ]);
});

test.each(['FULL', 'NOBLOB', 'MINIMAL'])(
  'a key is found behind every other kind of column in %s images',
  async (image) => {
    const vector = version.startsWith('8.') ? '' : "vec VECTOR(2) DEFAULT (STRING_TO_VECTOR('[1,2]')),";
    const { watch, follow, write } = await stage(
      server,
      `CREATE TABLE t (j JSON, j2 JSON, p POINT, g GEOMETRYCOLLECTION, b MEDIUMBLOB, n INT, ${vector}
       twice INT AS (n * 2) VIRTUAL, kept INT AS (n + 1) STORED, hidden BIT(9) DEFAULT 5 INVISIBLE, id BIGINT PRIMARY KEY,
       KEY ((n + 7)), KEY ((CAST(j2->'$' AS UNSIGNED ARRAY))))`,
    );
    const follower = await follow([watch('t', 'id')]);
    await write(`SET binlog_row_image = ${image}, binlog_row_value_options = 'PARTIAL_JSON', binlog_rows_query_log_events = ON;
    INSERT INTO t (j, j2, p, g, b, n, id) ${numbers(3)}
      SELECT JSON_OBJECT('n', 1, 'p', REPEAT('x', 900)), '[1]', POINT(1, 2), GEOMCOLLECTION(), 'b', n, n FROM s;
    UPDATE t SET j = JSON_REPLACE(j, '$.n', 2), id = id + 10; UPDATE t SET n = 0, j = JSON_REMOVE(j, '$.n'); DELETE FROM t`);
    expect((await follower.keys()).join()).toBe('1,2,3,1,11,2,12,3,13,11,12,13,11,12,13');
  },
);

test('a partitioned table with a generated invisible key is read', async () => {
  const { watch, follow, write } = await stage(
    server,
    `${simple} PARTITION BY HASH (id) PARTITIONS 3; SET sql_generate_invisible_primary_key = ON; CREATE TABLE u (x INT)`,
  );
  const follower = await follow([watch('t', 'id'), watch('u', 'my_row_id')]);
  await write('INSERT INTO t VALUES (4, 0); UPDATE t SET id = 5; INSERT INTO u VALUES (9)');
  expect(await follower.keys()).toEqual(['4', '4', '5', '1']);
});

test('MINIMAL images that lack a watched column are reported as partial', async () => {
  const { watch, follow, write } = await stage(
    server,
    'CREATE TABLE t (id INT PRIMARY KEY DEFAULT 4, tenant INT, v INT)',
  );
  const follower = await follow([watch('t', 'id', 'tenant')]);
  await write(`SET binlog_row_image = MINIMAL; INSERT INTO t VALUES (1, 7, 0); UPDATE t SET v = 1; UPDATE t SET tenant = 8;
    INSERT INTO t (v) VALUES (0)`);
  expect(rowChanges(await follower.drain())).toEqual([
    ['keys', 'insert', ['1,7']],
    ['partial', 'update', [['1', undefined]]],
    ['keys', 'update', ['1,8']],
    ['partial', 'update', [['1', undefined]]],
    ['partial', 'insert', [[undefined, undefined]]],
  ]);
});

test.each(['ADD w INT', 'MODIFY v BIGINT', 'MODIFY id VARCHAR(9)'])(
  'rows after %s are unreadable, not misread',
  async (change) => {
    const { database, watch, follow, write } = await stage(server, simple);
    const follower = await follow([watch('t', 'id')]);
    await write(`ALTER TABLE t ${change}; INSERT INTO t (id) VALUES (1)`);
    const changes = await follower.drain();
    expect(statementsIn(database, changes)).toEqual([`ALTER TABLE t ${change}`]);
    expect(rowChanges(changes)).toEqual([['unreadable', undefined, undefined]]);
  },
);

test('statements are passed on as their client wrote them, and transaction control is not', async () => {
  const { database, watch, follow, write } = await stage(server, simple);
  const follower = await follow([watch('t', 'id')]);
  await write(`BEGIN; INSERT INTO t VALUES (1, 0); SAVEPOINT s; INSERT INTO t VALUES (2, 0); ROLLBACK TO s;
    INSERT INTO t VALUES (3, 0); COMMIT; SET binlog_format = STATEMENT, auto_increment_increment = 3, @v = 4;
    INSERT INTO t VALUES (@v, RAND()); TRUNCATE t`);
  const latin1 = await server.connect({ database, charset: 'latin1_swedish_ci' });
  await latin1.query('CREATE TABLE café (id INT)');
  latin1.destroy();
  const changes = await follower.drain();
  expect(changes.flatMap(({ keys = [] }) => keys)).toEqual(['1', '3']);
  expect(statementsIn(database, changes)).toEqual([
    'INSERT INTO t VALUES (@v, RAND())',
    'TRUNCATE t',
    'CREATE TABLE café (id INT)',
  ]);
});

test.each(['OFF', 'ON'])('XA is reported when prepared and when ended, with compression %s', async (compression) => {
  const { database, watch, follow, write } = await stage(server, simple);
  const follower = await follow([watch('t', 'id')]);
  const run = (
    id,
    end,
  ) => `XA START '${database}', 'b', ${id}; INSERT INTO t VALUES (${id}, 0); XA END '${database}', 'b', ${id};
    ${end.replaceAll('?', `'${database}', 'b', ${id}`)};`;
  await write(`SET binlog_transaction_compression = ${compression};
    ${run(1, 'XA PREPARE ?; XA COMMIT ?')} ${run(2, 'XA PREPARE ?; XA ROLLBACK ?')} ${run(3, 'XA COMMIT ? ONE PHASE')}`);
  const xid = `X'${Buffer.from(database).toString('hex')}',X'62'`;
  const own = (await follower.drain()).filter((change) => change.keys ?? change.xid?.startsWith(xid));
  expect(own.map((change) => change.keys?.join() ?? `${change.type} ${change.xid}`)).toEqual([
    '1',
    `xa-prepare ${xid},1`,
    `xa-end ${xid},1`,
    '2',
    `xa-prepare ${xid},2`,
    `xa-end ${xid},2`,
    '3',
  ]);
});

test.each([3, 40_000])('a compressed transaction of %i rows is read', async (rows) => {
  const { watch, follow, write } = await stage(server, 'CREATE TABLE t (s TEXT, id INT PRIMARY KEY)');
  const follower = await follow([watch('t', 'id')]);
  await write(
    `SET binlog_transaction_compression = ON; INSERT INTO t ${numbers(rows)} SELECT REPEAT(SHA2(n, 256), 2), n FROM s`,
  );
  expect(await follower.keys()).toEqual(count(rows));
});

test.each(['OFF', 'ON'])('an event of over 16 MB is read, with compression %s', async (compression) => {
  const { watch, follow, write } = await stage(server, 'CREATE TABLE t (b LONGBLOB, id INT PRIMARY KEY)');
  const follower = await follow([watch('t', 'id')]);
  await write(`SET binlog_transaction_compression = ${compression};
    INSERT INTO t VALUES (REPEAT(X'FF', 17000000), 1), ('', 2); DROP TABLE t`);
  expect(await follower.keys()).toEqual(['1', '2']);
});

test.skipIf(/^8\.[0-2]\./.test(version))(
  'tagged GTIDs are read, and skipped once they are in the starting set',
  async () => {
    const { session, watch, follow, write } = await stage(server, simple);
    const follower = await follow([watch('t', 'id')]);
    await write("SET gtid_next = 'AUTOMATIC:Some_Tag'; INSERT INTO t VALUES (1, 0)");
    const from = await executedGtids(session);
    await write('INSERT INTO t VALUES (2, 0)');
    const [first, second] = (await follower.drain()).filter(({ keys }) => keys);
    expect(first.gtid.source).toBe(`${session.serverUuid}:some_tag`);
    expect([from.has(first.gtid), from.has(second.gtid)]).toEqual([true, false]);
    expect(await (await follow([watch('t', 'id')], { from })).keys()).toEqual(['2']);
  },
);
