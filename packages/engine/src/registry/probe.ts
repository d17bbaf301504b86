import type { Database, Probe, Server } from '@railswitch/contract';
import { type Endpoint, Session } from '@railswitch/mysql';
import { checkServer, findReplicas, grantStatements } from '../preflight/index.ts';
import { connectionChecks } from './connect.ts';
import { isOurs, systemDatabases } from './keyspaces.ts';

/** The grants that are shown when the server's own version cannot be asked for. */
const ASSUMED_VERSION = 80_400;
const CONNECTIONS_NEEDED = 8;

async function readDatabases(session: Session): Promise<Database[]> {
  const rows = await session.rows(
    `SELECT s.schema_name, t.table_name, t.data_length + t.index_length
     FROM information_schema.schemata s LEFT JOIN information_schema.tables t ON t.table_schema = s.schema_name
       AND t.table_type = 'BASE TABLE'
     ORDER BY s.schema_name`,
  );
  const databases = new Map<string, Database>();
  for (const [name, table, bytes] of rows) {
    if (!name || systemDatabases.includes(name) || isOurs(name)) continue;
    const database = databases.get(name) ?? { name, tables: 0, bytes: 0 };
    databases.set(name, database);
    if (!table || isOurs(table)) continue;
    database.tables++;
    database.bytes += Number(bytes);
  }
  return [...databases.values()];
}

async function inspect(session: Session, name: string, known: Server[]) {
  const [[version, readOnly] = []] = await session.rows('SELECT @@version, @@read_only');
  const replicas = (await findReplicas(session)).map(({ host, port }) => ({
    host,
    port,
    server: known.find((server) => server.host === host && server.port === port)?.name ?? null,
  }));
  return {
    version: version ?? null,
    readOnly: readOnly === '1',
    checks: await checkServer(session, { server: name, databases: [], use: 'any', connections: CONNECTIONS_NEEDED }),
    databases: await readDatabases(session),
    replicas,
  };
}

/** Looks a server over and changes nothing. One that cannot be reached is an answer, not an error. */
export async function probe(endpoint: Endpoint, known: Server[], name?: string): Promise<Probe> {
  const { host, port, user } = endpoint;
  const session = await Session.open(endpoint).catch(connectionChecks);
  if (Array.isArray(session)) {
    const nothing = { version: null, readOnly: false, databases: [], replicas: [] };
    return {
      reachable: false,
      host,
      port,
      user,
      ...nothing,
      checks: session,
      grants: grantStatements(user, ASSUMED_VERSION),
    };
  }
  try {
    const found = await inspect(session, name ?? `${host}:${port}`, known);
    return { reachable: true, host, port, user, ...found, grants: grantStatements(user, session.version) };
  } finally {
    session.destroy();
  }
}
