import type { Session } from '@railswitch/mysql';
import { recordsIfAllowed, replicaStatusSql } from './server-facts.ts';

/**
 * The attached replicas, and the other members of a replication group. Readers of the log that apply nothing, ours among
 * them, do not register and are not listed. A replica without `report_host` is given with the address that it came from.
 */
export async function findReplicas(session: Session): Promise<{ host: string; port: number }[]> {
  const [registered, peers, members] = await Promise.all([
    recordsIfAllowed(session, session.version >= 80022 ? 'SHOW REPLICAS' : 'SHOW SLAVE HOSTS'),
    recordsIfAllowed(
      session,
      `SELECT v.variable_value uuid, t.processlist_host host FROM performance_schema.threads t
       JOIN performance_schema.user_variables_by_thread v ON v.thread_id = t.thread_id
       WHERE t.processlist_command LIKE 'Binlog Dump%' AND v.variable_name IN ('replica_uuid', 'slave_uuid')`,
    ),
    recordsIfAllowed(
      session,
      `SELECT member_host Host, member_port Port FROM performance_schema.replication_group_members
       WHERE member_id NOT IN ('', @@server_uuid)`,
    ),
  ]);
  return [...registered, ...members].map(({ Host, Port, Replica_UUID, Slave_UUID }) => ({
    host: Host || (peers.find(({ uuid }) => uuid === (Replica_UUID ?? Slave_UUID))?.host ?? ''),
    port: Number(Port),
  }));
}

export async function hasReplicas(session: Session): Promise<boolean> {
  return (await findReplicas(session)).length > 0;
}

/** The worst lag among a server's replication channels: 0 without any, and null while one is stopped. */
export async function secondsBehind(session: Session): Promise<number | null> {
  const channels = await session.records(replicaStatusSql(session.version));
  const lags = channels.map((channel) => channel.Seconds_Behind_Source ?? channel.Seconds_Behind_Master ?? null);
  return lags.includes(null) ? null : Math.max(0, ...lags.map(Number));
}
