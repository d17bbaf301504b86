import type { Check } from '@railswitch/contract';
import { binlogStatusSql, ifError, type Session } from '@railswitch/mysql';
import { showsMetadataLocks } from '../locks/index.ts';
import { processList } from '../sessions/index.ts';
import { Grants } from './grants.ts';

/** What a workflow is going to ask of a server. */
export interface Needs {
  server: string;
  databases: string[];
  /** `replica` is only read from. `any` asks what a server would be fit for, with no workflow in mind. */
  use: 'schema-change' | 'source' | 'target' | 'replica' | 'any';
  connections: number;
  /** The definers, as `user@host`, of the triggers, views, routines and events that will be created there. Empty for our own alone. */
  definers?: string[];
}

type Row = Record<string, string | null>;

export interface ServerFacts {
  version: number;
  /** Global variables and status by name, with `account` for our own `user@host`. */
  values: Row;
  grants: Grants;
  /** Both are empty for an account that may not ask, which the check of privileges reports. */
  binlogStatus: Row[];
  replicaStatus: Row[];
  showsLocks: boolean;
}

export type ServerCheck = (facts: ServerFacts, needs: Needs) => Check | Check[];

export const recordsIfAllowed = (session: Session, sql: string): Promise<Row[]> =>
  session.records(sql).catch(ifError(['denied'], []));

export const replicaStatusSql = (version: number) => (version >= 80022 ? 'SHOW REPLICA STATUS' : 'SHOW SLAVE STATUS');

const variables = [
  'version',
  'log_bin',
  'binlog_format',
  'binlog_expire_logs_seconds',
  'gtid_mode',
  'read_only',
  'log_bin_trust_function_creators',
  'max_connections',
  'lower_case_table_names',
  'partial_revokes',
];

/** The queries go out together, and none depends on the number of databases or tables. */
export async function readServerFacts(session: Session): Promise<ServerFacts> {
  const { version } = session;
  const [[values], [[, connected = null] = []], grants, binlogStatus, replicaStatus, showsLocks] = await Promise.all([
    session.records(`SELECT ${variables.map((name) => `@@global.${name} \`${name}\``).join()}, CURRENT_USER() account,
      @@global.${version >= 80026 ? 'log_replica_updates' : 'log_slave_updates'} log_replica_updates,
      @@session.max_user_connections max_user_connections`),
    session.rows("SHOW GLOBAL STATUS LIKE 'Threads_connected'"),
    session.rows('SHOW GRANTS'),
    recordsIfAllowed(session, binlogStatusSql(version)),
    recordsIfAllowed(session, replicaStatusSql(version)),
    showsMetadataLocks(session),
  ]);
  const limited = values?.max_user_connections !== '0';
  const own = limited ? (await processList(session)).filter(({ user }) => values?.account?.startsWith(`${user}@`)) : [];
  const rules = { wildcards: values?.partial_revokes !== '1', foldCase: values?.lower_case_table_names !== '0' };
  return {
    version,
    values: { ...values, connected, user_connections: String(own.length) },
    grants: new Grants(
      grants.map(([line]) => line ?? ''),
      rules,
    ),
    binlogStatus,
    replicaStatus,
    showsLocks,
  };
}
