import { tokenize } from '@railswitch/mysql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, readTemplate, rewrite, Statements } from './index.ts';

const read = (sql, dialect = {}) => analyse(readTemplate(sql, 0, dialect).shape, dialect);

test.each([
  ['SELECT EXTRACT(DAY FROM d), TRIM(x FROM y), t.from FROM a t, db.b USE INDEX FOR ORDER BY (i), c', 'a db.b c'],
  [
    'SELECT STRAIGHT_JOIN x FROM (a, (b LEFT JOIN c USING (id))) STRAIGHT_JOIN d ON f(1, 2), e ORDER BY x, y',
    'a b c d e',
  ],
  [
    'SELECT (SELECT 1 FROM a), 2 FROM (SELECT x, y FROM b) s, LATERAL (TABLE c) l WHERE x IN (1, 2) FOR UPDATE',
    'a b c',
  ],
  [
    "SELECT 1 FROM DUAL UNION SELECT x FROM JSON_TABLE(j, '$' COLUMNS (x INT PATH '$')) j, `from` GROUP BY x WITH ROLLUP",
    'from',
  ],
  ['WITH a AS (SELECT * FROM a), b (x, y) AS (SELECT * FROM a, c) SELECT * FROM b, db.b', 'a c db.b'],
  ['WITH RECURSIVE r AS (SELECT 1 UNION SELECT * FROM r) UPDATE a, r SET x = 1, y = 2', 'a'],
  ['SELECT * FROM (WITH c AS (SELECT 1) SELECT * FROM c) s JOIN c', 'c'],
  [
    "INSERT LOW_PRIORITY IGNORE a (x, y) SELECT REPLACE(x, 'a', 'b'), 1 FROM b ON DUPLICATE KEY UPDATE x = 1, y = 2",
    'a b',
  ],
  ['REPLACE INTO 1a VALUES (INSERT(1, 2, 3, 4), (SELECT 1 FROM db.2b))', '1a db.2b'],
  ['DELETE x, y FROM a x JOIN b y USING (id)', 'a b'],
  ['DELETE FROM x USING a x, b', 'a b'],
  ["LOAD DATA LOCAL INFILE 'f' REPLACE INTO TABLE a (x, y)", 'a'],
  ['LOCK TABLES a READ /*!32311 LOCAL */, b AS x WRITE', 'a b'],
  [
    '/*!40000 ALTER TABLE a ADD x INT, ADD FOREIGN KEY (x) REFERENCES b (id) ON DELETE CASCADE ON UPDATE CASCADE */',
    'a b',
  ],
  ['CREATE TABLE IF NOT EXISTS a LIKE b', 'a b'],
  ['CREATE OR REPLACE VIEW v AS SELECT * FROM a', 'v a'],
  ['CREATE UNIQUE INDEX i ON a (x)', 'a'],
  ['DROP TABLE IF EXISTS a, b', 'a b'],
  ['truncate a', 'a'],
  ['EXPLAIN FORMAT = JSON SELECT * FROM a', 'a'],
  ['desc a', 'a'],
  ['SHOW FULL COLUMNS IN a FROM db', 'db.a'],
  ['CALL db.p(1)', 'db.p'],
  ['SELECT \'FROM x\', "FROM y" /* FROM z */ -- FROM w\r\n# FROM v\nFROM a', 'a'],
])('finds the tables of %s', (sql, expected) => {
  expect(
    read(sql)
      .tables.map(({ qualifier, name }) => (qualifier ? `${qualifier}.${name}` : name))
      .join(' '),
  ).toBe(expected);
});

test('knows which variables a statement sets', () => {
  const { variables } = read(
    'SET @A := 1, LOCAL x = (1, 2), GLOBAL g = 1, h = 2, @@y = 3, @@global.z = 4, @@timestamp = 5',
  );
  expect(variables).toEqual(['@a', '@@session.x', '@@session.y']);
});

test('statements that differ in their values alone are read once', () => {
  const statements = new Statements();
  const of = (sql) => statements.of(readTemplate(sql, 0, {}).shape, {});
  expect(of("SELECT c1 FROM t2 WHERE a = 1.5e3 AND b = 'it''s' /* one */")).toBe(
    of('SELECT c1 FROM t2 WHERE a = 0xFF AND b = "\\"" /* two */'),
  );
});

const pieces = [
  ...'SELECT FROM WITH UPDATE DELETE INSERT TABLE JOIN USING SET SHOW COLUMNS VALUES AS t db 1 1.5 1e3 0x1F 1a x'.split(
    ' ',
  ),
  ...'( ) , . ; ? @ @@ = \' " ` \\ # - -- /* */ /*! /*!50000 /*!99999 /*+ \n \xe9 \0'.split(' '),
  ' ',
  ' ',
  ' ',
  ' ',
];
const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
const dialects = fc.record({ ansiQuotes: fc.boolean(), noBackslashEscapes: fc.boolean() });

test('any text is read without an error, and always further', () => {
  const property = fc.property(fc.oneof(soup, fc.string({ unit: 'binary-ascii' })), dialects, (sql, dialect) => {
    const template = readTemplate(sql, 0, dialect);
    rewrite(analyse(template.shape, dialect), template, [{ start: 0, end: 0, text: '' }]);
    expect(template.next === -1 || template.next > template.sql.length).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a rewritten statement has the tokens that it had', () => {
  const whole = [
    'SELECT',
    't',
    'db.1a',
    't.`?`',
    '1',
    '.5',
    '1.e3',
    '0x1F',
    "x'1F'",
    "'a\\'?'",
    '"b;"',
    '?',
    '@1',
    '-',
    '(',
    ',',
    '/*+ ? */',
    "/* ' */",
    '# ?\n',
    '/*!50000 7 */',
    '/*!99999 ? */',
  ];
  const texts = (sql) => tokenize(sql).map(({ text }) => text);
  const property = fc.property(fc.array(fc.constantFrom(...whole)), (parts) => {
    const sql = parts.join(' ');
    const template = readTemplate(sql, 0, {});
    expect(texts(rewrite(analyse(template.shape, {}), template, [{ start: 0, end: 0, text: ' ' }]))).toEqual(
      texts(sql),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('deep, long and repetitive statements take time in step with their length', () => {
  const started = performance.now();
  for (const part of ['(', 'WITH a AS (SELECT 1), ', 'f(', ' ', '@a ', 't JOIN ', "'\\''", 'CREATE ']) {
    const { shape } = readTemplate(`SELECT * FROM ${part.repeat(20_000)};`, 0, {});
    expect(new Statements().of(shape, {}).kind).toBe('read');
  }
  expect(performance.now() - started).toBeLessThan(10_000);
});

test('long lists of values cost few tokens, and what cannot be abridged is refused past a limit', () => {
  const of = (sql) => new Statements().of(readTemplate(sql, 0, {}).shape, {});
  expect(of(`SELECT * FROM t WHERE id IN (${'1, '.repeat(900_000)}1)`).tokens).toHaveLength(10);
  expect(of(`INSERT INTO t VALUES ${'(1, NULL),'.repeat(300_000)}(1, NULL)`).tokens).toHaveLength(4);
  expect(() => of(`SELECT ${'a+'.repeat(2 ** 20)}a`)).toThrow('Split it');
  expect(() => of(`SELECT ${'1,'.repeat(2_000_000)}1`)).toThrow('over 2000000 values');
});

test("only a stored program's semicolons end no statement", () => {
  const ends = (sql) => readTemplate(`${sql}; DO 1`, 0, {}).next > 0;
  expect(ends('CREATE TABLE event (id INT)')).toBe(true);
  expect(ends("create definer = 'a'@'%' procedure p() begin do 1")).toBe(false);
  expect(
    ends('/*!50003 CREATE*/ /*!50017 DEFINER=`a`@`%`*/ /*!50003 TRIGGER g BEFORE INSERT ON t FOR EACH ROW BEGIN DO 1'),
  ).toBe(false);
});
