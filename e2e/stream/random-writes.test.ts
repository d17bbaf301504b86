import { numbers, sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { bothKinds, eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';

const service = await startService({ servers: { a: await sharedMysql('a'), b: await sharedMysql('b') } });
afterAll(() => service.stop());

const IDS = 60;
const schema = `
  CREATE TABLE g (id INT PRIMARY KEY);
  CREATE TABLE p (id INT PRIMARY KEY, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE ON UPDATE CASCADE);
  CREATE TABLE t (p INT, n INT, u INT UNIQUE, up INT, g INT, PRIMARY KEY (p, n),
    FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE ON UPDATE CASCADE,
    FOREIGN KEY (up) REFERENCES t (u) ON DELETE CASCADE,
    FOREIGN KEY (g) REFERENCES g (id) ON DELETE SET NULL ON UPDATE SET NULL);
  INSERT INTO g ${numbers(IDS)} SELECT n FROM s; INSERT INTO p SELECT id, id FROM g;
  INSERT INTO t SELECT p.id, g.id, p.id * 3 + g.id, NULL, 1 + p.id * g.id % ${IDS} FROM p, g WHERE g.id < 4`;

const id = fc.integer({ min: 1, max: IDS });
const statement = fc.tuple(fc.nat(13), id, id, id).map(
  ([which, x, y, z]) =>
    [
      `DELETE FROM g WHERE id = ${x}`,
      `DELETE FROM p WHERE id = ${x}`,
      `DELETE FROM t WHERE u = ${x + y}`,
      `UPDATE g SET id = ${y} WHERE id = ${x}`,
      `UPDATE p SET id = ${y} WHERE id = ${x}`,
      `UPDATE p SET g = ${y} WHERE id = ${x}`,
      `UPDATE t SET up = ${y + z} WHERE p = ${x} AND n = 1`,
      `UPDATE t SET u = ${y + z} WHERE p = ${x} AND n = 2`,
      `UPDATE t SET p = ${y}, n = n + 3 WHERE p = ${x} AND n = 3`,
    ][which] ??
    `INSERT IGNORE INTO g VALUES (${x}); INSERT IGNORE INTO p VALUES (${y}, ${x});
     INSERT IGNORE INTO t VALUES (${y}, 1, ${y + z}, NULL, ${x}), (${y}, 2, ${x + y + z}, ${y + z}, NULL), (${y}, 3, NULL, NULL, ${z})`,
);

test.each(bothKinds)('a %s stays exact under seeded random writes that cascade, from the copy on', async (kind) => {
  const job = await eitherKind(service, kind);
  await job.sql(schema);
  const rounds = fc.sample(fc.array(statement, { minLength: 120, maxLength: 120 }), { seed: 41, numRuns: 10 });
  const write = async (statements) => {
    // Duplicates and missing parents are refused, and then change nothing.
    for (const sql of statements)
      await job.sql(sql).catch((error) => expect([1062, 1451, 1452, 1761, 1762]).toContain(error.errno));
  };
  await job.start({ chunkRows: 3 }, ['g', 'p', 't']);
  await write(rounds.splice(0, 3).flat());
  expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
  for (const round of rounds) {
    await write(round);
    await job.becomesEqual();
  }
  expect((await job.source.dump(job.database, 't')).length).toBeGreaterThan(20);
});
