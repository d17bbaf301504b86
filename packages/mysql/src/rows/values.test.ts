import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { AWKWARD_VALUES, VECTOR_VALUES } from './fixtures/awkward-values.ts';
import { openWorkbench } from './fixtures/workbench.ts';
import { displaySql, rowHashSql } from './index.ts';

const bench = await openWorkbench();
const { reader, writer } = bench;
afterAll(() => bench.close());

const checksum = async ({ table }) => (await reader.rows(`CHECKSUM TABLE ${table}`))[0][1];
const cases = Object.entries({ ...AWKWARD_VALUES, ...(reader.version >= 90000 && VECTOR_VALUES) });

test.each(cases)('%s arrives exactly, and no two values hash alike', async (type, values) => {
  const definition = `id INT PRIMARY KEY, v ${type} NULL`;
  const [from, to] = [await bench.create(definition), await bench.create(definition)];
  await bench.fill(from, [...values, 'NULL']);

  expect((await bench.copy(from, to)).rows).toBe(values.length + 1);
  expect(await bench.dump(to)).toEqual(await bench.dump(from));
  expect(await checksum(to)).toBe(await checksum(from));

  const column = from.columns[1];
  const select = `SELECT ${rowHashSql([{ sql: 'v', column }])}, ${displaySql('v', column)}`;
  const rows = await reader.rows(`${select} FROM (SELECT * FROM ${from.table}) derived ORDER BY id`);
  expect(new Set(rows.map(([hash]) => hash).filter(Boolean)).size).toBe(values.length + 1);
  expect(rows.map(([, shown]) => shown === null)).toEqual([...values.map(() => false), true]);
  expect(await reader.rows(`${select} FROM ${to.table} ORDER BY id`)).toEqual(rows);
});

test.each(cases)('%s arrives exactly in a full batch, which is sent as bytes', async (type, values) => {
  const definition = `id INT PRIMARY KEY, v ${type} NULL, \`größe表\` LONGTEXT`;
  const [from, to] = [await bench.create(definition), await bench.create(definition)];
  await bench.fill(from, ["NULL, REPEAT('é', 150000)", ...values.map((value) => `${value}, NULL`)]);
  await bench.copy(from, to);
  expect(await bench.dump(to)).toEqual(await bench.dump(from));
  expect(await checksum(to)).toBe(await checksum(from));
  expect(await writer.value('SELECT @@character_set_client')).toBe('utf8mb4');
});

test('bytes that are not ASCII arrive in the ascii TEXT that MySQL let them into', async () => {
  const definition = "id INT PRIMARY KEY, a TINYTEXT CHARSET ascii, b LONGTEXT CHARSET ascii, e ENUM('x'), j JSON";
  const [from, to] = [await bench.create(definition), await bench.create(definition)];
  const bytes = await bench.create('id INT, a BLOB, b LONGBLOB');
  await bench.fill(bytes, ["'a', 'b'", "X'41E942', NULL", "'', REPEAT(X'FF27', 200000)", "X'80', X'C3A9'", "'a', 'b'"]);
  await writer.run(`INSERT IGNORE INTO ${from.table} SELECT *, id % 2, JSON_ARRAY(7.50) FROM ${bytes.table}`);
  await bench.copy(from, to);
  expect(await reader.value(`SELECT HEX(a) FROM ${to.table} WHERE id = 1`)).toBe('41E942');
  expect(await bench.dump(to)).toEqual(await bench.dump(from));
  expect(await checksum(to)).toBe(await checksum(from));
});

const hexOf = (bytes) => `X'${Buffer.from(bytes).toString('hex')}'`;
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(...'\'"\\\0\n,]}: é'.split('')) }),
);
const textSql = text.map((value) => `_utf8mb4 ${hexOf(value)}`);
const doubleSql = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value.toExponential());

test('random rows arrive exactly', async () => {
  const bytes = fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), text).map(hexOf);
  const float = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value.toExponential());
  const fixed = fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((value) => value.toExponential());
  const cells = [bytes, bytes, textSql, float, doubleSql, fixed, fixed, fc.bigInt(0n, 2n ** 64n - 1n).map(String)];
  const rows = fc.sample(fc.tuple(...cells.map((cell) => fc.option(cell, { nil: 'NULL' }))), {
    seed: 7,
    numRuns: 3000,
  });
  const definition = `id INT PRIMARY KEY, a BLOB, b TEXT CHARSET latin1, c TEXT CHARSET utf8mb4, d FLOAT, e DOUBLE,
    f FLOAT(12,4), g DOUBLE(22,12), h BIT(64)`;
  const [from, to] = [await bench.create(definition), await bench.create(definition)];
  await bench.fill(from, rows.map(String));
  await bench.copy(from, to);
  expect(await bench.dump(to)).toEqual(await bench.dump(from));
  expect(await checksum(to)).toBe(await checksum(from));
});

describe('JSON', () => {
  const scalar = fc.oneof(
    textSql,
    doubleSql,
    fc.constantFrom(
      'NULL',
      'TRUE',
      '7',
      '7.',
      '7.25',
      '7.50',
      '7.25e0',
      '-0e0',
      '0.000',
      "'2020-02-02'",
      "'base64:type15:AA=='",
    ),
    fc.constantFrom("DATE'2020-02-02'", "TIME'-100:00:00.5'", "TIMESTAMP'2020-02-02 01:02:03.000004'"),
    fc.constantFrom('tiny', 'plain', 'medium', 'large', 'fixed', 'bits', 'stamp', 'yr'),
    fc.bigInt(0n, 2n ** 64n - 1n).map((value) => `CAST(${value} AS UNSIGNED)`),
    fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map((value) => `CAST(${value} AS SIGNED)`),
    fc.uint8Array({ maxLength: 90, size: 'max' }).map(hexOf),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      scalar,
      fc.array(tie('value'), { maxLength: 4 }).map((items) => `JSON_ARRAY(${items.join()})`),
      fc.array(fc.tuple(textSql, tie('value')), { maxLength: 4 }).map((pairs) => `JSON_OBJECT(${pairs.join()})`),
    ),
  }));

  test('every member keeps its type and value', async () => {
    const [from, to] = [
      await bench.create('id INT PRIMARY KEY, j JSON'),
      await bench.create('id INT PRIMARY KEY, j JSON'),
    ];
    const typed = await bench.create(
      'id INT, tiny TINYBLOB, plain BLOB, medium MEDIUMBLOB, large LONGBLOB, fixed BINARY(3), bits BIT(12), stamp TIMESTAMP(3), yr YEAR',
    );
    await bench.fill(typed, ["X'FF', X'27', '', X'5C00', X'01', 2049, '2021-03-04 05:06:07.089', 2020"]);
    const documents = fc.sample(value, { seed: 11, numRuns: 600 });
    const insert = (sql, id) =>
      `INSERT INTO ${from.table} SELECT ${id}, JSON_EXTRACT(JSON_ARRAY(${sql}), '$[0]') FROM ${typed.table}`;
    await writer.script(['BEGIN', ...documents.map(insert), 'COMMIT']);
    await bench.copy(from, to);

    // Walks by explicit paths, which the transfer does not.
    const paths = (node, path) => [
      path,
      ...Object.entries(typeof node === 'object' ? (node ?? {}) : {}).flatMap(([key, child]) =>
        paths(child, Array.isArray(node) ? `${path}[${key}]` : `${path}.${JSON.stringify(key)}`),
      ),
    ];
    const members = (await reader.rows(`SELECT id, j FROM ${from.table}`)).flatMap(([id, json]) =>
      paths(JSON.parse(json), '$').map((path) => [id, path]),
    );
    const described = ({ table }) =>
      reader.rows(`SELECT id, path, JSON_TYPE(JSON_EXTRACT(j, path)), JSON_EXTRACT(j, path)
        FROM JSON_TABLE(_utf8mb4 ${hexOf(JSON.stringify(members))}, '$[*]'
          COLUMNS (n FOR ORDINALITY, id INT PATH '$[0]', path TEXT CHARSET utf8mb4 PATH '$[1]')) m JOIN ${table} USING (id) ORDER BY n`);
    const expected = await described(from);
    expect(new Set(expected.map((row) => row[2])).size).toBeGreaterThanOrEqual(15);
    expect(await described(to)).toEqual(expected);
  });
});
