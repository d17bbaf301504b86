import { schemaChangePoints } from '@railswitch/engine';
import { createLedger, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { shard, startService } from '../support/service.ts';
import { openDatabase } from './rig.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const service = await startService({ servers: { a, b } });
afterAll(() => service.stop());

const RELATIONS = `CREATE TABLE cards (account BIGINT, FOREIGN KEY (account) REFERENCES accounts (id) ON DELETE CASCADE);
  CREATE TRIGGER shout BEFORE UPDATE ON accounts FOR EACH ROW SET NEW.owner = UPPER(NEW.owner)`;
const WIDEN = 'ALTER TABLE accounts MODIFY balance BIGINT NOT NULL';

/** Shards with a foreign key, a trigger and writers each, and a change that waits for its cut-over. */
async function bank(layout, sql = WIDEN) {
  const shards = [];
  for (const [range, primary] of Object.entries(layout)) {
    const server = { a, b }[primary];
    const database = await openDatabase(server, '');
    const ledger = await createLedger(server, database.name, 200);
    await database.sql(RELATIONS);
    const stop = await ledger.runWith({ writers: 2, pauseMs: 20 }, [server, database.name]);
    shards.push({ ...database, range, primary, server, ledger, stop });
  }
  const name = uniqueName('bank');
  const keys =
    shards.length > 1
      ? { accounts: { column: 'id', function: 'hash' }, cards: { column: 'account', function: 'hash' } }
      : {};
  await service.keyspace(
    name,
    shards.map((each) => shard(each.primary, each.name, each.range)),
    keys,
  );
  const original = await shards[0].state({ rows: false });
  await service.create({ kind: 'schema-change', name, keyspace: name, sql, options: { postponeCutOver: true } });
  await service.reach(name, 'ready');
  return {
    name,
    shards,
    /** Every shard has all its writes and relations, and this type of balance. */
    expectWhole: async (type) => {
      const expected = JSON.stringify(original).replace('`balance` int', `\`balance\` ${type}`);
      for (const { stop, ledger, server, name: database, state } of shards) {
        await stop.more(3);
        await stop();
        await ledger.assertIn([server, database]);
        expect(await state({ rows: false })).toEqual(JSON.parse(expected));
      }
    },
  };
}

async function crashAt(point, name, action) {
  service.hold(point);
  service.act(name, action).catch(() => {});
  await service.reached(point);
  await service.crash(() => service.release(point));
}

describe('kill -9', () => {
  test.each(schemaChangePoints.cutOver)('at %s, with shards on two servers', async (point) => {
    const { name, expectWhole } = await bank({ '-40': 'a', '40-80': 'a', '80-': 'b' });
    await crashAt(point, name, 'cut-over');
    const swapped =
      schemaChangePoints.cutOver.indexOf(point) >= schemaChangePoints.cutOver.indexOf('cut-over:first-server-swapped');
    if (!swapped) {
      await service.reach(name, ({ actions }) => actions.includes('cut-over'));
      await service.act(name, 'cut-over');
    }
    await service.reach(name, 'completed');
    await expectWhole('bigint');
  });

  test.each([...schemaChangePoints.revert, 'cut-over:locked', 'cut-over:swapped'])(
    'at %s of a revert',
    async (point) => {
      const { name, expectWhole } = await bank({ '-': 'a' });
      await service.act(name, 'cut-over');
      await crashAt(point, name, 'revert');
      await service.reach(name, ({ reverted }) => reverted);
      await expectWhole('int');
    },
  );

  test.each(schemaChangePoints.abort)('at %s', async (point) => {
    const { name, shards, expectWhole } = await bank({ '-': 'a' });
    await crashAt(point, name, 'abort');
    await service.reach(name, 'aborted');
    await expectWhole('int');
    expect(await shards[0].ours()).toEqual([]);
  });

  test('between the servers of an instant change finishes it, and it can still be reverted', async () => {
    const { name, shards, expectWhole } = await bank({ '-80': 'a', '80-': 'b' }, 'ALTER TABLE accounts ADD age INT');
    await crashAt('cut-over:first-server-swapped', name, 'cut-over');
    await service.reach(name, 'completed');
    for (const { definition } of shards) expect(await definition('accounts')).toContain('`age` int');
    await service.act(name, 'revert');
    await expectWhole('int');
  });
});

test('a swap that stopped after its RENAME gets its foreign keys and triggers at the restart', async () => {
  const { name, shards, expectWhole } = await bank({ '-': 'a' });
  service.hold('cut-over:swapped');
  service.act(name, 'cut-over').catch(() => {});
  await service.reached('cut-over:swapped');
  await service.crash(async () => {
    await shards[0].sql('DROP TRIGGER shout; ALTER TABLE cards DROP FOREIGN KEY cards_ibfk_1');
    service.release('cut-over:swapped');
  });
  await service.reach(name, 'completed');
  await expectWhole('bigint');
});

test('a service that freezes with the lock loses it, and notices', async () => {
  const { name, shards, expectWhole } = await bank({ '-': 'a' });
  service.hold('cut-over:synced');
  service.act(name, 'cut-over').catch(() => {});
  await service.reached('cut-over:synced');
  service.freeze();
  await shards[0].stop.more(10).finally(service.thaw);
  service.release('cut-over:synced');
  await service.reach(name, 'completed');
  expect(shards[0].stop.seen.worstMs).toBeLessThan(8000);
  await expectWhole('bigint');
});

test('shards must be alike, and keep their sharding key', async () => {
  const table =
    'CREATE TABLE t (id INT PRIMARY KEY, n INT, serial INT AUTO_INCREMENT UNIQUE); CREATE TABLE odd (id INT PRIMARY KEY)';
  const [left, right] = [await openDatabase(a, table), await openDatabase(b, `${table}; ALTER TABLE odd ADD n INT`)];
  await service.keyspace(left.name, [shard('a', left.name, '-80'), shard('b', right.name, '80-')], {
    t: { column: 'id', function: 'hash' },
  });
  const create = (sql) => service.create({ kind: 'schema-change', name: uniqueName('w'), keyspace: left.name, sql });
  await expect(create('ALTER TABLE odd FORCE')).rejects.toThrow('not defined as it is on the first shard');
  for (const clause of [
    'DROP id',
    'RENAME COLUMN id TO k',
    'MODIFY id VARCHAR(11)',
    'CHANGE id n INT, CHANGE n id INT NOT NULL',
  ]) {
    await expect(create(`ALTER TABLE t ${clause}`)).rejects.toThrow('is the sharding key');
  }
  await expect(create('ALTER TABLE t AUTO_INCREMENT = 5')).rejects.toThrow('the same ids');
  await service.reach((await create('ALTER TABLE t MODIFY id BIGINT')).name, 'completed');
  expect(await right.definition('t')).toContain('`id` bigint');
});
