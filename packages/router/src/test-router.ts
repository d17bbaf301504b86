import type { Hold, RouterNews, RouterReport, Topology } from '@railswitch/contract';
import { ACCOUNTS, connect, type MysqlServer, until } from '@railswitch/sandbox';
import { type RouterOptions, startRouter } from './index.ts';

export const shard = (primary: string, database: string, range = '-') => ({
  range,
  database,
  primary,
  replica: [],
  rdonly: [],
});

export const keyspace = (name: string, shards: Topology['keyspaces'][number]['shards'], more?: object) => ({
  name,
  shards,
  shardKeys: {},
  referenceTables: [],
  ...more,
});

/** A router whose feed the test writes itself. */
export async function startTestRouter(
  servers: Record<string, Pick<MysqlServer, 'port'>>,
  first: Partial<Topology>,
  options?: Partial<RouterOptions>,
) {
  let topology: Topology = {
    revision: 1,
    version: 1,
    servers: Object.entries(servers).map(([name, { port }]) => ({
      name,
      host: '127.0.0.1',
      port,
      tls: 'required',
      ca: null,
    })),
    keyspaces: [],
    rules: [],
    shardRules: [],
    accounts: [ACCOUNTS.root, ACCOUNTS.app],
    ...first,
  };
  const news: Omit<RouterNews, 'topology'> = { holds: [], lagSeconds: {} };
  const reports: RouterReport[] = [];
  const logged: string[] = [];
  let tell: (news: RouterNews) => void;
  const router = await startRouter(
    { port: 0, log: (message) => logged.push(message), ...options },
    {
      embedded: true,
      open: async (receive) => (tell = receive)({ ...news, topology }),
      report: (report) => reports.push(report),
      close() {},
    },
  );
  const clients: Awaited<ReturnType<typeof connect>>[] = [];
  return {
    port: router.port,
    reports,
    logged,
    change(changes: Partial<Topology>) {
      topology = { ...topology, ...changes, revision: topology.revision + 1 };
      tell({ ...news, topology });
    },
    lag: (lagSeconds: RouterNews['lagSeconds']) => tell(Object.assign(news, { lagSeconds })),
    hold(scope: Omit<Hold, 'id'>) {
      const id = `hold ${reports.length} ${Math.random()}`;
      tell(Object.assign(news, { holds: [{ id, ...scope }] }));
      return {
        isDrained: () => reports.at(-1)?.drained.includes(id) ?? false,
        release: () => tell(Object.assign(news, { holds: [] })),
      };
    },
    untilHeld: (count: number) => until(`${count} held statements`, () => reports.at(-1)?.status.held === count),
    async connect(database?: string, more?: Parameters<typeof connect>[1]) {
      const connection = await connect(router.port, { database, ...more });
      clients.push(connection);
      const rows = async (sql: string, values?: unknown[]) =>
        (await connection.query<never>({ sql, rowsAsArray: true }, values))[0] as unknown[][];
      return Object.assign(connection, { rows, value: async (sql: string) => (await rows(sql))[0]?.[0] });
    },
    async close() {
      for (const client of clients) client.destroy();
      await router.close();
    },
  };
}
