import { randomBytes } from 'node:crypto';
import { Session } from '@railswitch/mysql';
import { sharedMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { FenceRow } from '../traffic/fence.ts';
import { TableTriggers } from '../traffic/guards.ts';
import { cleanUpLeftovers, listLeftovers } from './index.ts';

const mysql = await sharedMysql('a');

test('cleaning up never costs rows or changes who may write, unless that is asked for', async () => {
  const [closed, open, live] = [1, 2, 3].map(() => randomBytes(4).toString('hex'));
  // Other tests' workflows share this server, and must count as known.
  const known = async () => ({ has: (id) => id !== closed && id !== open });
  const database = await mysql.database();
  const session = await Session.open(mysql.endpoint);
  onTestFinished(() => session.destroy());
  onTestFinished(() => mysql.sql(`DROP DATABASE ${database}`));
  await session.script([
    `USE ${database}`,
    ...['moved', 'serving', `_rs_${live}_new0_t`, `_rs_${closed}_old0_t`, `\`_rs_${closed}_new0_'\`\`<b>\``].map(
      (table) => `CREATE TABLE ${table} (id SERIAL)`,
    ),
    `INSERT INTO _rs_${closed}_old0_t VALUES ()`,
    `CREATE DATABASE _rs_${open}_try`,
  ]);
  for (const [id, table] of [
    [closed, 'moved'],
    [open, 'serving'],
  ]) {
    const fence = new FenceRow({ id, sessions: { use: (_, work) => work(session) } }, 'source', 'a');
    await fence.ensure(id === open, 0);
    await session.script(
      new TableTriggers(id, { database, table }, []).setGuards({ isOpenSql: fence.isOpenSql, message: 'moved' }),
    );
  }
  const takesWrites = (table) =>
    mysql.sql(`INSERT INTO ${database}.${table} VALUES ()`).then(
      () => true,
      () => false,
    );
  const kinds = (leftovers) => leftovers.map(({ kind, job }) => `${job === open ? 'open' : 'closed'} ${kind}`).sort();

  const found = await listLeftovers(mysql.endpoint, known);
  expect(found).toHaveLength(11);
  const openFence = found.find(({ kind, job }) => kind === 'fence' && job === open);
  expect((await cleanUpLeftovers(mysql.endpoint, known, [openFence.id])).removed).toEqual([]);
  expect(await takesWrites('serving')).toBe(true);
  await expect(cleanUpLeftovers(mysql.endpoint, known, [`table/${database}/moved`])).rejects.toMatchObject({
    code: 'not-found',
  });

  const { kept } = await cleanUpLeftovers(mysql.endpoint, known);
  expect(kinds(kept)).toEqual(['closed fence', 'closed table', 'closed trigger', 'closed trigger', 'closed trigger']);
  expect(await listLeftovers(mysql.endpoint, known)).toEqual(kept);
  expect([await takesWrites('moved'), await takesWrites('serving')]).toEqual([false, true]);

  await cleanUpLeftovers(
    mysql.endpoint,
    known,
    kept.map(({ id }) => id),
  );
  expect(await listLeftovers(mysql.endpoint, known)).toEqual([]);
  expect(await takesWrites('moved')).toBe(true);
  expect((await session.rows('SHOW TABLES')).flat()).toEqual([`_rs_${live}_new0_t`, 'moved', 'serving']);
});
