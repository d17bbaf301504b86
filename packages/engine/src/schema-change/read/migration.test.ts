import { Problem } from '@railswitch/contract';
import { tokenize } from '@railswitch/mysql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statementSql } from '../twins.ts';
import { readMigration } from './migration.ts';

const scope = { keyspace: 'shop', databases: ['shop_0'], dialect: { version: 80400 }, foldsNames: false };
const read = (sql, more = {}) =>
  readMigration(sql, { ...scope, ...more }).statements.map((statement) =>
    statementSql(statement, (table) => ({ database: 'x', table })),
  );

test.each([
  ['ALTER TABLE shop.t ALGORITHM=INPLACE, ADD a INT /* why */, LOCK NONE', 'ALTER TABLE `x`.`t` ADD a INT'],
  [
    'alter table t algorithm copy partition by key algorithm=1 (a) partitions 2',
    'ALTER TABLE `x`.`t` partition by key algorithm=1 (a) partitions 2',
  ],
  [
    'ALTER TABLE t ADD FOREIGN KEY (a) REFERENCES `shop_0`.p(id)',
    'ALTER TABLE `x`.`t` ADD FOREIGN KEY (a) REFERENCES `p` (id)',
  ],
  [
    "ALTER TABLE t ADD connection INT COMMENT 'x', ADD INDEX directory (a)",
    "ALTER TABLE `x`.`t` ADD connection INT COMMENT 'x', ADD INDEX directory (a)",
  ],
  ['ALTER TABLE t ADD a INT DEFAULT (1 -/**/- 1)', 'ALTER TABLE `x`.`t` ADD a INT DEFAULT (1 - - 1)'],
  [
    'CREATE FULLTEXT INDEX f ON t (a, b) WITH PARSER ngram LOCK=SHARED',
    'ALTER TABLE `x`.`t` ADD FULLTEXT INDEX f (a, b) WITH PARSER ngram',
  ],
  ['DROP INDEX `PRIMARY` ON t', 'ALTER TABLE `x`.`t` DROP INDEX `PRIMARY`'],
  [
    'USE shop; BEGIN; SET NAMES utf8mb4, @a = 1; CREATE TABLE u (LIKE shop.t); COMMIT;',
    'CREATE TABLE `x`.`u` LIKE `x`.`t`',
  ],
])('%s', (sql, expected) => expect(read(sql)).toEqual([expected]));

test('a file reads the same however it was saved', () => {
  const file = "-- Add a note\nALTER TABLE t\n  ADD note TEXT COMMENT 'two\nlines'; # done\nDROP TABLE u;\n";
  const saved = [
    `\ufeff${file}`,
    file.replaceAll('\n', '\r\n'),
    file.replaceAll('\n', '\r'),
    file.replaceAll(' ', '\u00a0'),
    file.replaceAll(';', ' ;;'),
    file.slice(0, -2),
  ];
  for (const text of saved) expect(read(text)).toEqual(read(file));
  expect(read('ALTER TABLE SHOP.T FORCE', { foldsNames: true })).toEqual(['ALTER TABLE `x`.`t` FORCE']);
});

test.each([
  ['-- +goose Up', '-- +goose Down'],
  ['-- +migrate Up', '--  +migrate DOWN notransaction'],
  ['-- migrate:up', '-- migrate:down'],
])('what follows %s is run, and what follows %s is not', (up, down) => {
  const file = (table) => `${up}\r\nCREATE TABLE ${table} (a INT);\r\n\r\n${down}\r\nDROP TABLE ${table};\r\n`;
  expect(read(`\ufeff${file('t')}${file('u')}`)).toEqual(read('CREATE TABLE t (a INT); CREATE TABLE u (a INT)'));
  expect(readMigration(file('t'), scope).ignored).toEqual([expect.stringContaining('Down section')]);
  expect(() => read(`${down}\nDROP TABLE t`)).toThrow('changes no table. The Down section is left out');
  expect(read(`ALTER TABLE t COMMENT '\n${down}\n'; DROP TABLE u`)).toHaveLength(2);
});

test.each([
  ['DROP DATABASE shop', 'cannot be run here'],
  ['ALTER TABLE t FORCE;\nUPDATE t SET a = 1', 'Line 2: "UPDATE t SET" cannot be run here'],
  ['/*!50000 DROP DATABASE shop */', 'cannot be run here'],
  ['CREATE TEMPORARY TABLE t (a INT)', 'cannot be run here'],
  ['SET GLOBAL read_only = 1', 'cannot be run here'],
  ['SET @@global.sql_mode = 1', 'cannot be run here'],
  ['ALTER TABLE mysql.user ADD a INT', 'outside keyspace shop'],
  ['USE mysql', 'outside keyspace shop'],
  ['DROP TABLE t, mysql.user', 'outside keyspace shop'],
  ['CREATE INDEX i ON mysql.user (a)', 'outside keyspace shop'],
  ['CREATE TABLE u LIKE mysql.user', 'outside keyspace shop'],
  ['ALTER TABLE t ADD a INT /*!50000 REFERENCES mysql.user (a) */', 'outside keyspace shop'],
  ['CREATE TABLE u AS SELECT * FROM mysql.user', 'from a query'],
  ['CREATE TABLE u (a INT) TABLE mysql.user', 'from a query'],
  ['CREATE TABLE u (VALUES ROW(f()))', 'from a query'],
  ['CREATE TABLE u (a INT) ENGINE=MERGE UNION=(o.t)', 'from a query'],
  ["CREATE TABLE u (a INT) CONNECTION 'elsewhere'", 'outside the keyspace'],
  ["CREATE TABLE u (a INT) DATA DIRECTORY = 'elsewhere'", 'outside the keyspace'],
  ['ALTER TABLE t ADD a INT, RENAME o.t', 'cannot rename a table'],
  ["ALTER TABLE t COMMENT 'x' RENAME o.t", 'cannot rename a table'],
  ['ALTER TABLE t EXCHANGE PARTITION p WITH TABLE o.t', 'rows or files'],
  ['ALTER TABLE t LOCK=NONE, DROP PARTITION p', 'rows or files'],
  ['ALTER TABLE t DISCARD TABLESPACE', 'rows or files'],
  ['DROP TABLE _rs_0000_old0_t', "Railswitch's own"],
  ['DROP INDEX i, DROP a ON t', 'one index'],
  ['ALTER TABLE t FORCE\nALTER TABLE u FORCE', 'semicolon is missing'],
  ['ALTER TABLE t ADD a INT,', 'comma'],
  ["ALTER TABLE t COMMENT 'x", 'never closed'],
  ['-- nothing', 'changes no table'],
  ['DROP TABLE t;'.repeat(501), 'more than 500'],
])('refuses %.60s', (sql, reason) => expect(() => read(sql)).toThrow(reason));

test('whatever is accepted is one statement on one table of the keyspace, with no comment left', () => {
  const words = [
    'ALTER TABLE t',
    'CREATE TABLE',
    'DROP TABLE',
    'CREATE INDEX',
    'DROP INDEX',
    'ON',
    'u',
    'o.u',
    'shop.u',
    'REFERENCES',
    'LIKE',
    'RENAME',
    'COLUMN',
    'TO',
    'WITH TABLE',
    'ADD',
    'PARTITION BY',
    'SET',
    'LOCK',
    '=',
    ...Array.from(';,().-\'"`\\\n'),
    '/*',
    '*/',
    '/*!',
    '--',
  ];
  const text = fc.array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', '')), { maxLength: 7 });
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...words.slice(0, 5)), text, (start, rest) => {
      let statements = [];
      try {
        statements = read(`${start} ${rest.flat().join('')}`);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
      for (const sql of statements) {
        accepted++;
        const tokens = tokenize(sql);
        expect(
          tokens
            .map((token) => token.text)
            .join('')
            .replaceAll(' ', ''),
        ).toBe(sql.replaceAll(' ', ''));
        const line = tokens.map(({ keyword }) => keyword || '?').join(' ');
        expect(line).not.toMatch(/;|(?<!\. )\b(REFERENCES \S+ \.|RENAME (?!COLUMN|INDEX)|WITH TABLE\b)/);
      }
    }),
    { seed: 1, numRuns: 20_000 },
  );
  expect(accepted).toBeGreaterThan(500);
});
