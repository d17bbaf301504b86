import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await sharedMysql('a');
const engine = await startEngine({ a: server });

const SAMPLES = {
  int: ['0', '1', '-1', '70', '2020', '20200102'],
  'bigint unsigned': ['2', '18446744073709551615', '20200102030405'],
  'int(4) zerofill': ['7'],
  'decimal(20,4)': ['1', '2.5', '-0.5', '2020.1'],
  float: ['1', '1.5', '0.1', '16777215'],
  'float(7,2)': ['2.5'],
  double: ['2.5', '0.1e0 + 0.2e0', '1e15'],
  'bit(8)': ['0', '49'],
  'bit(64)': ['1', '18446744073709551615'],
  year: ['0', '2020'],
  date: ["'2020-01-02'"],
  'datetime(3)': ["'2020-01-02 03:04:05.678'", "'2020-01-02 23:59:59.9'"],
  'timestamp null': ["'2020-01-02 03:04:05'"],
  'time(2)': ["'03:04:05.67'", "'-30:00:00'"],
  'char(20)': ["'1'", "'B'", "''", "'1.5'", "'2020-01-02'"],
  'varchar(24)': ["'0'", "'a  '", "' 2'", "'é'", "'[1,2]'"],
  'varchar(3) charset latin1': ["'é'", "'1'"],
  tinytext: ["'1'", "'abc     '", "'12.5x'", "'-1'"],
  'binary(4)': ["'1'", "x'ff'"],
  'varbinary(24)': ["'1'", "x'c3a9'"],
  "enum('b','1','a')": ["'b'", "'1'"],
  "set('a','1','b')": ["''", "'a,b'"],
  json: ["'1'", '\'"b"\'', "'1.5'", "'null'"],
};

test.each(Object.entries(SAMPLES))('%s converts to every other type as in MySQL', async (from, values) => {
  const twin = await openDatabase(server, '');
  const cases = [];
  for (const to of Object.keys(SAMPLES).filter((type) => type !== from)) {
    // A time gets today's date, which is no use to compare.
    if (from.startsWith('time(') && /^(date|timestamp)/.test(to)) continue;
    for (const value of values) {
      const probe = `DROP TEMPORARY TABLE IF EXISTS probe; CREATE TEMPORARY TABLE probe (v ${from}); INSERT INTO probe VALUES (${value})`;
      const converts = await twin.sql(`${probe}; ALTER TABLE probe MODIFY v ${to}`).catch(() => false);
      if (converts)
        cases.push({ column: `\`${cases.length} ${value.replaceAll("'", '')} ${to.slice(0, 20).trim()}\``, value, to });
    }
  }
  const setup = `CREATE TABLE t (id INT PRIMARY KEY, ${cases.map(({ column }) => `${column} ${from}`).join()});
    INSERT INTO t VALUES (1, ${cases.map(({ value }) => value).join()})`;
  const alter = `ALTER TABLE t ${cases.map(({ column, to }) => `MODIFY ${column} ${to}`).join()}`;
  await twin.sql(`${setup}; ${alter}`);
  const live = await engine.keyspace(setup);
  await engine.change(live.name, alter, { method: 'copy' });
  expect(await live.state()).toEqual(await twin.state());
});

test('any mix of clauses ends as in MySQL, and a revert undoes it', async () => {
  const setup = `CREATE TABLE t (id INT PRIMARY KEY, a INT NOT NULL, b VARCHAR(8), c INT DEFAULT 3, UNIQUE KEY u (a), KEY k (b));
    INSERT INTO t VALUES (1, 30, 'x', NULL), (2, 10, 'X', 5), (10, 200, NULL, 5)`;
  const name = fc.constantFrom('id', 'A', 'b', '`c`', 'd');
  const type = fc.constantFrom(
    'BIGINT NOT NULL',
    'TINYINT',
    'VARCHAR(12)',
    "VARCHAR(12) COLLATE utf8mb4_bin NOT NULL DEFAULT '7'",
    'INT DEFAULT 9',
  );
  const clause = fc
    .tuple(name, name, type, fc.constantFrom('', '', 'FIRST'))
    .chain(([x, y, definition, place]) =>
      fc.constantFrom(
        `ADD ${x} ${definition} ${place}`,
        `ADD d ${definition}`,
        `DROP ${x}`,
        `MODIFY ${x} ${definition} ${place}`,
        `CHANGE ${x} d ${definition}`,
        `RENAME COLUMN ${x} TO ${y}`,
        `RENAME COLUMN ${x} TO d`,
        `ALTER ${x} DROP DEFAULT`,
        `ALTER ${x} SET INVISIBLE`,
        `ADD UNIQUE (${x}, ${y})`,
        `ADD INDEX (${x} DESC)`,
        'DROP KEY u',
        'DROP PRIMARY KEY',
        `DROP PRIMARY KEY, ADD PRIMARY KEY (${x})`,
        'CONVERT TO CHARSET latin1',
        `ADD CHECK (${x} IS NOT NULL)`,
      ),
    );
  const statement = fc
    .array(clause, { minLength: 1, maxLength: 2 })
    .map((clauses) => `ALTER TABLE t ${clauses.join(', ')};`);
  const file = fc.array(statement, { minLength: 1, maxLength: 2 }).map((statements) => statements.join('\n'));
  const property = fc.asyncProperty(file, fc.constantFrom('auto', 'copy'), async (sql, method) => {
    const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, setup)];
    const original = await twin.state();
    const accepted = await twin.sql(sql).catch(() => false);
    const outcome = await engine.change(live.name, sql, { method }).catch((error) => error);
    if (outcome instanceof Error) {
      if (accepted) expect(outcome.message).toContain('already converted');
      expect(await live.state()).toEqual(original);
      return;
    }
    // Only what the rows have to pass in the end is asked of them.
    fc.pre(Boolean(accepted) || !sql.includes('\n'));
    expect(accepted).toBeTruthy();
    expect(await live.state()).toEqual(await twin.state());
    if ((await engine.workflows.get(outcome)).refusals.revert) return;
    await engine.act(outcome, 'revert');
    expect(await live.state()).toEqual(original);
  });
  await fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
});
