import { afterAll, expect, test } from 'vitest';
import { readTables } from '../catalog/index.ts';
import { openWorkbench } from './fixtures/workbench.ts';
import { castSql, columnTypeSql, rowHashSql } from './index.ts';

const bench = await openWorkbench();
const { reader, writer } = bench;
afterAll(() => bench.close());

const hashOf = ({ columns }) => rowHashSql(columns.map((column) => ({ sql: column.name, column })));

test('moving a value, a separator or a NULL between cells changes the hash', async () => {
  const table = await bench.create('id INT, a INT, b INT, c TEXT CHARSET latin1, d TEXT CHARSET utf16');
  const rows = [
    "1,NULL,'',''",
    "NULL,1,'',''",
    "1,11,'',''",
    "11,1,'',''",
    "1,1,'a,','b'",
    "1,1,'a',',b'",
    "1,1,NULL,''",
    "1,1,'',NULL",
  ];
  await bench.fill(table, rows);
  const hash = hashOf({ columns: table.columns.slice(1) });
  expect(await reader.value(`SELECT COUNT(DISTINCT ${hash}) FROM ${table.table}`)).toBe(String(rows.length));
});

test('the same change to two rows, or a swap between them, does not cancel out', async () => {
  const table = await bench.create('id INT NOT NULL, v INT NOT NULL');
  await bench.fill(
    table,
    Array.from({ length: 90 }, (_, n) => String(n + 10)),
  );
  const sums = `SELECT ${rowHashSql([
    { sql: '1', column: table.columns[0] },
    { sql: 'a.v', column: table.columns[1] },
  ])}
    + ${rowHashSql([
      { sql: '2', column: table.columns[0] },
      { sql: 'b.v', column: table.columns[1] },
    ])} AS total
    FROM ${table.table} a, ${table.table} b`;
  expect(await reader.value(`SELECT COUNT(DISTINCT total) FROM (${sums}) t`)).toBe('8100');
});

test.each([
  ['int', 'bigint', ['-5', '7']],
  ['int(5) zerofill', 'int', ['12']],
  ['int', 'int(5) zerofill', ['12']],
  ['int(5) zerofill', 'varchar(9)', ['12']],
  ['int', 'decimal(9,2)', ['-12']],
  ['int', 'varchar(9) charset utf16', ['-12']],
  ['int', 'bit(9)', ['12']],
  ['int', 'year', ['2020', '0']],
  ['int', "enum('b','a')", ['2']],
  ['bigint unsigned', 'double', ['18446744073709551615']],
  ['decimal(9,3)', 'decimal(9,1)', ['1.25', '-0.04']],
  ['decimal(9,3)', 'int', ['2.5', '-2.5']],
  ['decimal(9,3)', 'double', ['0.1']],
  ['double', 'int', ['2.5', '3.5']],
  ['double', 'float', ['0.1']],
  ['double', 'float(7,2)', ['1.237']],
  ['double', 'decimal(9,2)', ['1.237']],
  ['float', 'double', ['0.1']],
  ['float', 'decimal(20,10)', ['0.1']],
  ['bit(9)', 'int', ['300']],
  ['year', 'smallint', ['0', '2020']],
  ['varchar(30)', 'bigint unsigned', ["'18446744073709551615'", "' 07'"]],
  ['varchar(30)', 'datetime(2)', ["'2020-1-2 3:4:5.678'"]],
  ['varchar(30)', 'json', [`'{"b":1,  "a":["é"]}'`]],
  ['varchar(9)', 'char(9)', ["'a  '"]],
  ['varchar(9) charset latin1', 'text charset utf8mb4', ["_latin1 X'80E981'"]],
  ['varchar(9) charset latin1', 'blob', ["_latin1 X'80E981'"]],
  ['varchar(9)', "enum('Big','small')", ["'big'", "'small'"]],
  ['varchar(9)', "set('a','b')", ["'b,a'", "''"]],
  ['varbinary(9)', 'binary(4)', ["X'01'"]],
  ['varbinary(9)', 'varchar(9) charset utf8mb4', ["X'C3A9'"]],
  ['binary(3)', 'varbinary(9)', ["X'01'"]],
  ['date', 'datetime(3)', ["'2020-02-02'", "'0000-00-00'", "'2021-02-31'"]],
  ['datetime(6)', 'datetime', ["'2020-02-02 23:59:59.5'"]],
  ['datetime', 'timestamp(3)', ["'2020-02-02 01:02:03'"]],
  ['timestamp', 'datetime', ["'2020-02-02 01:02:03'"]],
  ['datetime', 'date', ["'2020-02-02 01:02:03'"]],
  ['time', 'time(2)', ["'-100:00:01'"]],
  ['json', 'longtext', [`'{"a": "é"}'`]],
  ["enum('2','1','x')", "enum('x','2','1')", ["'1'", "'x'"]],
  ["enum('a','b')", "enum('a','b','c') charset utf16", ["'b'"]],
  ["enum('a','b')", "enum('','b','a')", ["'b'", "'a'"]],
  ["enum('a','')", "enum('a','','b')", ["''", "'a'"]],
  ["enum('p','q')", 'varchar(4)', ["'q'"]],
  ["enum('p','q')", 'int', ["'q'"]],
  ["set('a','b')", "set('b','c','a')", ["'a'", "'a,b'"]],
  ["set('a','b')", "set('a','b','c')", ["'b'"]],
  ["set('a','b')", 'text', ["'a,b'"]],
])('castSql from %s to %s hashes as what ALTER TABLE stores', async (before, after, values) => {
  const [from, twin] = [await bench.create(`id INT, v ${before} NULL`), await bench.create(`id INT, v ${before} NULL`)];
  for (const table of [from, twin]) await bench.fill(table, [...values, 'NULL']);
  await writer.run(`ALTER TABLE ${twin.table} MODIFY v ${after} NULL, ALGORITHM = COPY`);
  const column = (await readTables(writer, bench.database, [twin.table]))[0].columns[1];
  const hashes = (sql, { table }) => reader.rows(`SELECT ${rowHashSql([{ sql, column }])} FROM ${table} ORDER BY id`);
  expect(await hashes(castSql('v', from.columns[1], column), from)).toEqual(await hashes('v', twin));
});

test('columnTypeSql makes the same column again', async () => {
  const { columns } = await bench.create(
    "a INT(4) ZEROFILL, b VARCHAR(3) COLLATE latin1_bin, c ENUM('it''s', '\\\\') CHARSET utf16, d TIME(3), e POINT, f BLOB",
  );
  const again = await bench.create(columns.map((column) => `${column.name} ${columnTypeSql(column)}`).join());
  expect(again.columns).toEqual(columns);
});

test('a document of very many strings hashes in seconds at most', async () => {
  const table = await bench.create('id INT, j JSON');
  await bench.fill(table, [`CONCAT('[', REPEAT('"a",', 200000), '1]')`]);
  expect(await reader.value(`SELECT /*+ MAX_EXECUTION_TIME(20000) */ ${hashOf(table)} FROM ${table.table}`)).toMatch(
    /^\d+$/,
  );
}, 20_000);
