import { expect, test } from 'vitest';
import { becomes, becomesEqual, engine, fenced, place, readyMove } from './harness.ts';

const SETUP = `CREATE TABLE t (id INT PRIMARY KEY, a INT NOT NULL, b VARCHAR(9)) COLLATE utf8mb4_unicode_ci
    PARTITION BY RANGE (id) (PARTITION p0 VALUES LESS THAN (10), PARTITION p1 VALUES LESS THAN MAXVALUE);
  INSERT INTO t VALUES (1, 1, 'x'), (11, 2, 'y'); CREATE TABLE other (id INT PRIMARY KEY)`;

async function held(onDdl) {
  const [source, target] = [await place('a').create(SETUP), place('b')];
  return { source, target, move: await readyMove(source, target, { tables: ['t'], options: { onDdl } }) };
}

async function becomesAlike(copy, original, move) {
  await becomes(() => copy.definition('t'), await original.definition('t'));
  await becomesEqual([copy], [original], ['t']);
  await move.reach('ready');
}

test('DDL on a moving table stops the move until it is told to apply it', async () => {
  const { source, target, move } = await held('stop');
  await source.sql("ALTER TABLE other ADD n INT; DROP TABLE other; INSERT INTO t VALUES (2, 2, 'z')");
  await becomesEqual([target], [source], ['t']);
  await source.sql('ALTER TABLE t MODIFY b VARCHAR(9) AFTER id; UPDATE t SET a = a + 1');
  expect((await move.reach('failed')).error).toMatchObject({
    code: 'source-changed',
    detail: expect.stringContaining('MODIFY b'),
  });
  await engine.workflows.setOptions(move.name, { onDdl: 'apply' });
  await move.act('retry');
  await becomesAlike(target, source, move);
});

test.concurrent.for([
  ['a renamed column', 'ALTER TABLE t RENAME COLUMN a TO c; UPDATE t SET c = 7'],
  ['a column that is dropped and added again', 'ALTER TABLE t DROP b, ADD b VARCHAR(9)'],
  ['a generated column', 'ALTER TABLE t ADD g INT AS (a * 2) STORED NOT NULL; INSERT INTO t (id, a) VALUES (3, 3)'],
  ['an index', 'CREATE UNIQUE INDEX pair ON t (a, id)'],
  ['a new primary key', 'ALTER TABLE t DROP PRIMARY KEY, ADD PRIMARY KEY (a, id); UPDATE t SET a = a + 5'],
  [
    'several statements at once',
    'ALTER TABLE t ADD c INT; UPDATE t SET c = id; ALTER TABLE t DROP a; ALTER TABLE t CHANGE c a BIGINT',
  ],
  ['a dropped partition', 'ALTER TABLE t DROP PARTITION p0'],
  ['TRUNCATE', "TRUNCATE t; INSERT INTO t VALUES (5, 5, 'new')"],
  [
    'a table swapped in by another tool',
    'CREATE TABLE n (id BIGINT PRIMARY KEY); INSERT INTO n SELECT id + 1 FROM t; RENAME TABLE t TO old, n TO t',
  ],
])('applies %s, and keeps the target closed', async ([, sql]) => {
  const { source, target, move } = await held('apply');
  await source.sql(sql);
  await becomesAlike(target, source, move);
  await expect(target.app('DELETE FROM t')).rejects.toMatchObject(fenced);
});

test('after the switch, DDL on the target reaches the source', async () => {
  const { source, target, move } = await held('apply');
  await move.act('switch', { roles: ['primary'] });
  await target.sql('ALTER TABLE t ADD c INT DEFAULT 4; UPDATE t SET c = 5 WHERE id = 1');
  await becomesAlike(source, target, move);
  expect((await move.act('reverse')).traffic.primary).toBe('source');
});

test('a dropped table stops the move, and its copy stays', async () => {
  const { source, target, move } = await held('apply');
  await source.sql('DROP TABLE t');
  expect((await move.reach('failed')).error.code).toBe('source-changed');
  expect(await target.app('SELECT id FROM t')).toHaveLength(2);
});
