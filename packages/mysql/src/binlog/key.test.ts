import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stage } from './test-stage.ts';
import { keyFromRow, keyInSql, keyPartBytes, keySelectSql } from './index.ts';

const server = await sharedMysql('a');

const some = (arbitrary, ...edges) => [...edges, ...fc.sample(arbitrary, { seed: 7, numRuns: 25 })].map(String);
const between = (min, max) => some(fc.bigInt({ min, max }), min, max, 0n, 1n, max - 1n);
const signed = (bits) => between(-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n);
const unsigned = (bits) => [...between(0n, 2n ** bits - 1n), String(2n ** (bits - 1n))];
const decimal = (precision, scale) =>
  between(1n - 10n ** precision, 10n ** precision - 1n).map((digits) => {
    const padded = digits.replace('-', '').padStart(Number(scale) + 1, '0');
    return `${digits.startsWith('-') ? '-' : ''}${scale ? `${padded.slice(0, -Number(scale))}.${padded.slice(-Number(scale))}` : padded}`;
  });
const finite = { noNaN: true, noDefaultInfinity: true };
const floats = (arbitrary, ...edges) => some(arbitrary, ...edges).map((text) => Number(text).toExponential());
const micros = fc.integer({ min: 0, max: 999_999 }).map((n) => String(n).padStart(6, '0'));
const moments = (min, max, ...edges) =>
  some(
    fc
      .tuple(fc.date({ min: new Date(min), max: new Date(max), noInvalidDate: true }), micros)
      .map(([date, fraction]) => `${date.toISOString().slice(0, 19).replace('T', ' ')}.${fraction}`),
    '0000-00-00 00:00:00',
    ...edges,
  ).map((text) => `'${text}'`);
const datetimes = moments('0001-01-01', '9999-01-01', '2021-02-31 00:00:00', '2021-00-09', '9999-12-31 23:59:59');
const timestamps = moments('1970-01-02', '2038-01-01', '1970-01-01 00:00:01', '2025-10-26 01:30:00.000001');
const times = some(
  fc
    .tuple(fc.constantFrom('-', ''), fc.nat(837), fc.nat(59), fc.nat(59), micros)
    .map(([sign, h, m, s, fraction]) => `${sign}${h}:${m}:${s}.${fraction}`),
  ...'-838:59:59 838:59:59 00:00:00 -00:00:00.000001 -00:00:00.1 -00:00:00.01 -00:00:01'.split(' '),
).map((text) => `'${text}'`);
const hex = (bytes) => `X'${Buffer.from(bytes).toString('hex')}'`;
const binaries = [
  [],
  [0],
  [0xaa, 0, 0],
  [0x20],
  ...fc.sample(fc.uint8Array({ maxLength: 6 }), { seed: 7, numRuns: 25 }),
].map(hex);
const texts = (...more) =>
  some(fc.string({ maxLength: 6 }), '', ' ', 'a', 'a ', 'a\t', 'a\0', 'a,b', "it's", 'NULL', 'Z', ...more).map(
    (text) => `_utf8mb4 ${hex(text)}`,
  );
const members = (count) => Array.from({ length: count }, (_, i) => `'m${count - i}'`).join();

const cases = [
  ...[
    ['tinyint', 8n],
    ['smallint', 16n],
    ['mediumint', 24n],
    ['int', 32n],
    ['bigint', 64n],
  ].flatMap(([type, bits]) => [
    [type, signed(bits)],
    [`${type} unsigned`, unsigned(bits)],
  ]),
  ['int(6) zerofill', unsigned(20n)],
  ...[
    [65n, 30n],
    [1n, 0n],
    [9n, 9n],
    [18n, 9n],
    [10n, 2n],
    [65n, 0n],
    [17n, 8n],
  ].map(([p, s]) => [`decimal(${p},${s})`, decimal(p, s)]),
  ['decimal(8,2) zerofill', ['0', '0.5', '12.25', '999999.99']],
  ['float', floats(fc.float(finite), 0.7, 2.3, 16777215, 1.0000001, 0)],
  ['float(7,2)', ['0', '1.1', '-0.07', '99999.99', '0.7']],
  ['double', floats(fc.double(finite), 0.1 + 0.2, 5e-324, Number.MAX_VALUE, 1e21, 0)],
  ['double(12,3)', ['0', '1.1', '-0.007', '123456789.123']],
  ...[1n, 8n, 13n, 64n].map((bits) => [`bit(${bits})`, unsigned(bits)]),
  ['year', ['0', '1901', '2000', '2155']],
  ['date', datetimes],
  ...[0, 1, 2, 3, 4, 5, 6].flatMap((digits) => [
    [`datetime(${digits})`, datetimes],
    [`timestamp(${digits})`, timestamps],
    [`time(${digits})`, times],
  ]),
  ["enum('2','1','x','')", ['0', '1', '2', '3', '4']],
  [`enum(${members(300)})`, ['1', '255', '256', '300']],
  ["set('b','a','1')", unsigned(3n)],
  [`set(${members(20)})`, unsigned(20n)],
  [`set(${members(40)})`, unsigned(40n)],
  [`set(${members(53)})`, unsigned(53n)],
  ['binary(6)', binaries],
  ['binary(255)', binaries],
  ['varbinary(6)', binaries],
  ['varbinary(300)', binaries],
  ['varchar(6) charset latin1', binaries.map((bytes) => `_latin1 ${bytes}`)],
  ...['char(6)', 'char(255)', 'varchar(6)', 'varchar(255)'].map((type) => [type, texts('é', '😀')]),
  ...['latin1', 'utf8mb3', 'ucs2', 'utf16', 'utf16le', 'utf32', 'gbk', 'sjis', 'ascii'].flatMap((charset) => [
    [`char(6) charset ${charset}`, texts('é', '表')],
    [`varchar(6) charset ${charset}`, texts('é', '表')],
  ]),
  ...['utf8mb4_bin', 'utf8mb4_0900_bin', 'utf8mb4_general_ci', 'utf8mb4_0900_as_cs'].map((collation) => [
    `varchar(6) collate ${collation}`,
    texts('é', 'E', 'e'),
  ]),
  ...['tinytext', 'text', 'mediumtext', 'longtext'].map((type) => [type, texts('é'), 'k(8)']),
  ...['tinyblob', 'longblob'].map((type) => [type, binaries, 'k(8)']),
];

test.each(cases.map((each) => [each[0].slice(0, 50), ...each]))(
  'keys of type %s',
  async (_, type: string, values: string[], part: string = 'k') => {
    const { database, session, watch, follow, write } = await stage(
      server,
      `CREATE TABLE t (pad VARCHAR(9), k ${type} NOT NULL, n INT NOT NULL, PRIMARY KEY (${part}, n))`,
    );
    const watched = watch('t', 'k', 'n');
    const follower = await follow([watched]);
    await write(`SET sql_mode = 'ALLOW_INVALID_DATES', time_zone = '+00:00';
    INSERT IGNORE INTO t VALUES ${values.map((value) => `('pad', ${value}, 1)`).join()}`);

    const select = async (where) => {
      const sql = `SELECT ${keySelectSql(watched.columns, 't')} FROM ${database}.t FORCE INDEX (PRIMARY) WHERE ${where} ORDER BY k`;
      return (await session.rows(sql)).map((row) => keyFromRow(watched.columns, row));
    };
    const stored = await select('TRUE');
    expect(stored.length).toBeGreaterThan(1);
    expect((await follower.keys()).toSorted()).toEqual(stored.toSorted());

    const literal = (key) => key.split(',')[0];
    const half = stored.filter((_, i) => i % 2 === 0);
    for (const keys of [stored, half, ...stored.map((key) => [key])]) {
      expect(
        await Promise.all([select(keyInSql(['k', 'n'], keys)), select(keyInSql(['k'], keys.map(literal)))]),
      ).toEqual([keys, keys]);
    }
    for (const [i, key] of stored.entries()) {
      const sides = await Promise.all(['<', '>='].map((operator) => select(`k ${operator} ${literal(key)}`)));
      expect(sides, key).toEqual([stored.slice(0, i), stored.slice(i)]);
    }
    const [plan] = await session.records(
      `EXPLAIN FORMAT = TRADITIONAL DELETE FROM ${database}.t WHERE ${keyInSql(['k', 'n'], half)}`,
    );
    expect(plan.possible_keys).toBe('PRIMARY');
    await session.run(`DELETE FROM ${database}.t WHERE ${keyInSql(['k', 'n'], half)}`);
    expect(await select('TRUE')).toEqual(stored.filter((key) => !half.includes(key)));
  },
);

test('keys with NULL find their rows, and no keys find none', async () => {
  const { database, session, watch, follow, write } = await stage(
    server,
    'CREATE TABLE t (id INT PRIMARY KEY, a INT, b CHAR(4))',
  );
  const follower = await follow([watch('t', 'a', 'b')]);
  await write("INSERT INTO t VALUES (1, NULL, 'x'), (2, 5, NULL), (3, 5, 'NULL'), (4, NULL, NULL)");
  const keys = await follower.keys();
  expect(keys).toEqual(["NULL,_utf8mb4 X'78'", '5,NULL', "5,_utf8mb4 X'4E554C4C'", 'NULL,NULL']);
  const ids = (chosen) =>
    session.value(`SELECT GROUP_CONCAT(id) FROM ${database}.t WHERE id > 1 AND ${keyInSql(['a', 'b'], chosen)}`);
  expect([await ids(keys), await ids(keys.slice(0, 2)), await ids([])]).toEqual(['2,3,4', '2', null]);
});

test('a shard key is given as the bytes that a SELECT gives', () => {
  expect(keyPartBytes({ dataType: 'bigint' }, '-18').toString()).toBe('-18');
  expect(keyPartBytes({ dataType: 'varchar' }, "_utf8mb4 X'C3A9'").toString()).toBe('é');
  expect(keyPartBytes({ dataType: 'varbinary' }, "_binary X''")).toHaveLength(0);
});
