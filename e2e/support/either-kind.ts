import { sharedMysql, uniqueName } from '@railswitch/sandbox';
import { expect } from 'vitest';
import { shard, type Service } from './service.ts';

export const bothKinds = ['schema-change', 'move-tables'] as const;

/**
 * A database on server `a` whose table a workflow of either kind copies unchanged and then holds in `ready`.
 * The service must know the shared servers as `a` and `b`.
 */
export async function eitherKind(service: Service, kind: (typeof bothKinds)[number], table = 't') {
  const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
  const database = await a.database();
  const name = uniqueName('w');
  const moved = kind === 'move-tables';
  await service.keyspace(database, [shard('a', database)]);
  if (moved) await service.keyspace(`${database}-new`, [shard('b', database)]);
  const [target, sql] = [moved ? b : a, (text: string) => a.sql(`USE ${database}; ${text}`)];
  const copy = async () => (moved ? table : (await a.tables(database)).find((each) => each.startsWith('_rs_'))!);
  return {
    name,
    database,
    source: a,
    target,
    sql,
    /** The name of the table that the workflow writes to. */
    copy,
    start: (options: object = {}, tables = [table]) =>
      service.create(
        moved
          ? { kind, name, source: database, target: `${database}-new`, tables, options }
          : {
              kind,
              name,
              keyspace: database,
              sql: `ALTER TABLE ${table} FORCE`,
              options: { method: 'copy', postponeCutOver: true, ...options },
            },
      ),
    /** Waits until the copy has exactly the source's rows. */
    async becomesEqual() {
      const equal = async () =>
        String(await target.dump(database, await copy())) === String(await a.dump(database, table));
      await expect.poll(equal, { interval: 100 }).toBe(true);
    },
  };
}
