import { readTriggers, Session } from '@railswitch/mysql';
import { sharedMysql } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { TableTriggers } from './guards.ts';

const OPEN = { isOpenSql: 'TRUE', message: 'closed', computesColumns: false };

test('wherever a change of triggers is cut short, a write runs with each trigger once or is refused', async () => {
  const server = await sharedMysql('a');
  const database = await server.database();
  await server.sql(`USE ${database}; CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, n INT);
    CREATE TRIGGER second BEFORE INSERT ON t FOR EACH ROW SET NEW.n = NEW.n * 10;
    CREATE TRIGGER first BEFORE INSERT ON t FOR EACH ROW PRECEDES second SET NEW.n = NEW.n + 1`);
  const app = await server.connect({ as: 'app', database });
  const session = await Session.open(server.endpoint);
  const read = async () =>
    new TableTriggers('0a1b2c3d', { database, table: 't' }, await readTriggers(session, database));
  const originals = await readTriggers(session, database);
  const changes = [(triggers) => triggers.guard(OPEN, originals), (triggers) => triggers.unguard(originals)];
  const finish = async (change) => session.script(change(await read()).statements);

  let refused = 0;
  for (const [at, change] of changes.entries()) {
    for (let cut = 1, last = 1; cut <= last; cut++) {
      await finish(changes[1 - at]);
      const { statements } = change(await read());
      last = statements.length;
      if (statements[cut - 1].startsWith('SET')) continue;
      await session.script([...statements.slice(0, cut), 'SET NAMES utf8mb4']);
      await app.query('INSERT INTO t (n) VALUES (1)').catch((error) => (refused += Number(error.errno === 1290)));
      expect((await read()).own ?? originals).toEqual(originals);
      await finish(changes[1]);
      expect(await readTriggers(session, database)).toEqual(originals);
    }
  }
  expect(refused).toBeGreaterThan(0);
  expect(await server.sql(`SELECT DISTINCT n FROM ${database}.t`)).toEqual([{ n: 20 }]);

  await finish(changes[0]);
  await session.run(`INSERT INTO ${database}.t VALUES (-1, 1)`);
  expect(await server.value(`SELECT n FROM ${database}.t WHERE id = -1`)).toBe(1);
  session.destroy();
  app.destroy();
  await server.sql(`DROP DATABASE ${database}`);
});
