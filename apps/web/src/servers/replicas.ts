import type { Probe } from '@railswitch/contract';
import { api } from '../api/client.ts';
import { freeName, namesOf } from '../ui/names.ts';

export const address = ({ host, port }: { host: string; port: number }) =>
  `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Adds a suggested replica with its primary's account, unless it is known already. Gives its name. */
export async function addReplica(primary: string, replica: Probe['replicas'][number]): Promise<string> {
  const servers = await api.listServers();
  const known = replica.server ?? servers.find((server) => address(server) === address(replica))?.name;
  if (known) return known;
  const name = freeName(`${primary}-replica`, namesOf(servers));
  await api.addServer({ body: { name, url: `mysql://${address(replica)}`, credentialsFrom: primary } });
  return name;
}
