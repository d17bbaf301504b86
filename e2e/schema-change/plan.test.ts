import { sharedMysql } from '@railswitch/sandbox';
import { describe, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await sharedMysql('a');
const engine = await startEngine({ a: server });
const SHOP = `CREATE TABLE p (id INT PRIMARY KEY); INSERT INTO p VALUES (1);
  CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, s VARCHAR(9) COLLATE utf8mb4_bin, n INT, e ENUM('a'), p INT, q INT, KEY by_n (n), CONSTRAINT up FOREIGN KEY (p) REFERENCES p (id));
  INSERT INTO t VALUES (1, 'k', 1, 'a', 1, 1), (2, 'K', NULL, 'a', NULL, 77), (3, 'abcdef', 300, NULL, NULL, NULL)`;

test('a dry run shows the change, names the rows at risk and leaves nothing behind', async () => {
  const live = await engine.keyspace(SHOP);
  const before = await live.state();
  const plan = await engine.plan(
    live.name,
    `ALTER TABLE t MODIFY s VARCHAR(3) COLLATE utf8mb4_0900_ai_ci, ADD UNIQUE KEY one (s),
    MODIFY n TINYINT NOT NULL, ADD CONSTRAINT small CHECK (n < 9), ADD CONSTRAINT also FOREIGN KEY (q) REFERENCES p (id), DROP e`,
  );
  expect(plan).toMatchObject({
    method: 'copy',
    tables: [{ name: 't', operation: 'alter', before: expect.stringContaining('`n` int') }],
  });
  expect(plan.tables[0].after).toMatch(/`n` tinyint NOT NULL[^]*REFERENCES `p`/);
  expect(plan.estimatedBytes).toBeGreaterThan(0);
  expect(plan.risks).toEqual([
    't: s does not fit varchar(3) in the rows with key (3).',
    't: n is NULL in the rows with key (2).',
    't: n does not fit tinyint in the rows with key (3).',
    't: CHECK small fails in the rows with key (3).',
    't: unique key one has duplicates in the rows with key (1 and 2).',
    't: foreign key also finds no row of p for (77).',
  ]);
  expect(plan.revertNotes.join()).toContain('brings e back');
  expect([await live.state(), await live.ours()]).toEqual([before, []]);
  expect(
    (await engine.plan(live.name, 'ALTER TABLE t MODIFY n BIGINT, ADD UNIQUE (s), ADD UNIQUE (id, q)')).risks,
  ).toEqual([]);
});

describe('method auto', () => {
  test.each([
    'ALTER TABLE t ADD c INT NOT NULL DEFAULT 5 AFTER id',
    "ALTER TABLE t ADD c INT NOT NULL DEFAULT 5; ALTER TABLE t ALTER c DROP DEFAULT; ALTER TABLE t MODIFY e ENUM('a', 'b')",
    "ALTER TABLE t MODIFY s VARCHAR(40) COLLATE utf8mb4_bin, RENAME INDEX by_n TO n; ALTER TABLE t COMMENT 'x', AUTO_INCREMENT = 900",
    'ALTER TABLE t DROP FOREIGN KEY up; DROP INDEX by_n ON t; CREATE TABLE u (id INT PRIMARY KEY)',
    'ALTER TABLE p RENAME COLUMN id TO code; ALTER TABLE t RENAME COLUMN n TO m',
  ])('keeps the same table for %s', async (sql) => {
    const [live, twin] = [await engine.keyspace(SHOP), await openDatabase(server, `${SHOP}; ${sql}`)];
    const identity = () =>
      live.rows(`SELECT table_id FROM information_schema.innodb_tables WHERE name = '${live.name}/t'`);
    const [original, id] = [await live.state({ counters: false }), await identity()];
    const name = await engine.start(live.name, sql, { postponeCutOver: true });
    await engine.reach(name, 'ready');
    expect(await live.state({ counters: false })).toEqual(original);
    await engine.act(name, 'cut-over');
    expect([await live.state(), await identity()]).toEqual([await twin.state(), id]);
    await engine.act(name, 'revert');
    expect(await live.state({ counters: false })).toEqual(original);
  });

  test('copies for whatever destroys, reads or rebuilds anything', async () => {
    const live = await engine.keyspace(SHOP);
    const clauses = [
      'DROP q',
      'FORCE',
      'ENGINE = InnoDB',
      'ADD INDEX (q)',
      'MODIFY n INT NOT NULL',
      'MODIFY n INT UNIQUE',
      'MODIFY n INT FIRST',
      'ADD c INT, DROP INDEX by_n',
      'ADD d DATE NOT NULL',
      "MODIFY s VARCHAR(40) COLLATE utf8mb4_bin, COMMENT 'rebuilt with it'",
      'ROW_FORMAT = COMPACT',
      'ADD c INT; ALTER TABLE p FORCE',
    ];
    for (const clause of clauses)
      expect((await engine.plan(live.name, `ALTER TABLE t ${clause}`)).method, clause).toBe('copy');
  });

  test('adds a range partition in place, and copies for a hash partition, which moves rows', async () => {
    const live =
      await engine.keyspace(`CREATE TABLE r (id INT PRIMARY KEY) PARTITION BY RANGE (id) (PARTITION a VALUES LESS THAN (5));
      CREATE TABLE h (id INT PRIMARY KEY) PARTITION BY HASH (id) PARTITIONS 2`);
    const add = 'ALTER TABLE r ADD PARTITION (PARTITION b VALUES LESS THAN (9))';
    expect((await engine.plan(live.name, add)).method).toBe('instant');
    expect((await engine.plan(live.name, 'ALTER TABLE h ADD PARTITION PARTITIONS 1')).method).toBe('copy');
    await engine.change(live.name, add);
    expect(await live.definition('r')).toContain('PARTITION b');
  });

  test('copies a table that has used up its instant changes', async () => {
    const adds = Array.from({ length: 64 }, (_, at) => `ALTER TABLE t ADD c${at} BIT, ALGORITHM = INSTANT;`);
    const live = await engine.keyspace(`CREATE TABLE t (id INT PRIMARY KEY); ${adds.join('')}`);
    expect((await engine.plan(live.name, 'ALTER TABLE t ADD one_more INT')).method).toBe('copy');
  });
});

test('what cannot be done is refused with its line and reason, and nothing changes', async () => {
  const live = await engine.keyspace(`${SHOP}; CREATE TRIGGER bump BEFORE INSERT ON t FOR EACH ROW SET NEW.q = 1;
    CREATE TABLE c (n INT, CONSTRAINT taken CHECK (n > 0)); CREATE TABLE m (id INT PRIMARY KEY) ENGINE = MyISAM`);
  const before = await live.state();
  const refusals = [
    ['ALTER TABLE nowhere ADD a INT', 'has no table nowhere'],
    ['ALTER TABLE T ADD a INT', 'It has t,'],
    ['\n\nALTER TABLE t ADD', 'Line 3: MySQL refuses'],
    [
      'ALTER TABLE t ADD a INT;\nALTER TABLE t ADD a INT',
      "Line 2: MySQL refuses this statement: Duplicate column name 'a'",
    ],
    ['CREATE TABLE t (id INT)', 'already exists'],
    ['ALTER TABLE t ENGINE = MEMORY, DROP FOREIGN KEY up', /engine/],
    ['ALTER TABLE m FORCE', 'MyISAM'],
    ['DROP TABLE p', "referenced by a foreign key constraint 'up'"],
    ['SET foreign_key_checks = 0; DROP TABLE p', 'would not exist'],
    ['ALTER TABLE t DROP INDEX up', 'needed in a foreign key'],
    ['ALTER TABLE c DROP FOREIGN KEY up', "Can't DROP"],
    ['ALTER TABLE c ADD CONSTRAINT up FOREIGN KEY (n) REFERENCES p (id)', 'already has a foreign key named up'],
    ['ALTER TABLE t ADD CONSTRAINT taken CHECK (n > 0)', 'already has a CHECK named taken'],
    ['ALTER TABLE t RENAME COLUMN q TO r', /Trigger bump .*Unknown column 'q'/],
    ['ALTER TABLE t MODIFY s VARBINARY(9); ALTER TABLE t MODIFY s VARCHAR(9) CHARSET latin1', 'already converted'],
    ['CREATE TABLE u LIKE nowhere', `${live.name}.nowhere`],
  ];
  for (const [sql, reason] of refusals) await expect(engine.start(live.name, sql), sql).rejects.toThrow(reason);
  expect([await live.state(), await live.ours()]).toEqual([before, []]);
});

describe('declarative', () => {
  const start = `CREATE TABLE p (id INT PRIMARY KEY); CREATE TABLE t (id INT PRIMARY KEY, a INT, b VARCHAR(5), c INT, KEY k (a),
    CONSTRAINT up FOREIGN KEY (a) REFERENCES p (id), CONSTRAINT pos CHECK (c > 0)) COMMENT 'old' STATS_PERSISTENT = 1`;
  const rows = "INSERT INTO p VALUES (1); INSERT INTO t (id, a, b, c) VALUES (1, 1, 'é', 3)";

  test.each([
    [
      'columns moved, changed, added and dropped',
      "CREATE TABLE t (c BIGINT, id INT, fresh INT DEFAULT 4, b VARCHAR(9) NOT NULL COMMENT 'it''s', PRIMARY KEY (id))",
      [[3, 1, 4, 'é']],
    ],
    [
      'keys, constraints and options',
      `CREATE TABLE t (id INT, a INT NOT NULL, b VARCHAR(5), c INT, PRIMARY KEY (id, a), UNIQUE KEY k (a, c),
      CONSTRAINT up FOREIGN KEY (a) REFERENCES p (id) ON DELETE CASCADE, CONSTRAINT pos CHECK (c > 1)) CHARSET latin1 ROW_FORMAT = COMPACT`,
      [[1, 1, 'é', 3]],
    ],
    [
      'partitions',
      'CREATE TABLE t (id INT PRIMARY KEY, a INT, b VARCHAR(5), c INT) PARTITION BY KEY (id) PARTITIONS 2',
      [[1, 1, 'é', 3]],
    ],
    [
      'a dump with a new table',
      `/*!40014 SET @OLD=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */; DROP TABLE IF EXISTS t;
      CREATE TABLE t (id INT PRIMARY KEY, a INT, z INT, KEY (z), CONSTRAINT down FOREIGN KEY (z) REFERENCES z (id)); CREATE TABLE z (id INT PRIMARY KEY)`,
      [[1, 1, null]],
    ],
  ])('%s', async (_, wanted, expected) => {
    const live = await engine.keyspace(`${start}; ${rows}`);
    const fresh = await openDatabase(server, `CREATE TABLE p (id INT PRIMARY KEY); ${wanted}`);
    await engine.change(live.name, wanted, {}, true);
    expect(await live.state({ rows: false })).toEqual(await fresh.state({ rows: false }));
    expect(await live.rows('SELECT * FROM t')).toEqual(expected);
    expect((await engine.plan(live.name, wanted, {}, true)).tables).toEqual([]);
  });

  test('what is already so completes and changes nothing; other statements are refused', async () => {
    const live = await engine.keyspace(start);
    await engine.change(live.name, start, {}, true);
    expect(await live.ours()).toEqual([]);
    await expect(engine.plan(live.name, 'DROP TABLE t', {}, true)).rejects.toThrow('only CREATE TABLE');
  });
});
