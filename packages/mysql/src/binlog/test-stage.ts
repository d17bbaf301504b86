import type { MysqlServer } from '@railswitch/sandbox';
import { onTestFinished } from 'vitest';
import { readTables } from '../catalog/index.ts';
import { type Endpoint, Session } from '../connection/index.ts';
import { binlogEnd, BinlogHub, type Change, executedGtids, type GtidSet, type Watch } from './index.ts';

/** A fresh database with these tables, and the means to follow them. All of it ends with the test. */
export async function stage(server: MysqlServer, ddl: string, endpoint: Endpoint = server.endpoint) {
  const database = await server.database();
  const [writer, session] = await Promise.all([server.connect({ database }), Session.open(server.endpoint)]);
  onTestFinished(() => {
    writer.destroy();
    session.destroy();
  });
  await writer.query(`SET cte_max_recursion_depth = 10000000; ${ddl}`);
  const tables = await readTables(session, database);
  const hub = new BinlogHub(endpoint, session.serverUuid);

  function watch(name: string, ...columns: string[]): Watch {
    const table = tables.find((each) => each.table === name)!;
    return { table, columns: columns.map((column) => table.columns.find((each) => each.name === column)!) };
  }

  async function follow(watches: Watch[], options: { from?: GtidSet; onChange?: (change: Change) => void } = {}) {
    const changes: Change[] = [];
    const errors: Error[] = [];
    const subscription = hub.subscribe({
      from: options.from ?? (await executedGtids(session)),
      watches,
      onChange(change) {
        changes.push(change);
        options.onChange?.(change);
      },
      onError: (error) => errors.push(error),
    });
    onTestFinished(() => subscription.close());
    /** The changes since the last call, up to the log's end. */
    const drain = async () => {
      await subscription.waitFor(await binlogEnd(session));
      return changes.splice(0);
    };
    const keys = async () => (await drain()).flatMap((change) => (change.type === 'keys' ? change.keys : []));
    return { subscription, changes, errors, drain, keys };
  }

  return { database, session, watch, follow, write: (sql: string) => writer.query(sql) };
}
