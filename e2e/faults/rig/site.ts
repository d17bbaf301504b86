import { startProxy, type FaultProxy, type MysqlServer } from '@railswitch/sandbox';
import { startService, type Service } from '../../support/service.ts';

/** A server as the service knows it: a name that leads through a proxy. Applications connect past the proxy. */
export interface Host {
  name: string;
  server: MysqlServer;
  proxy: FaultProxy;
}

export interface Site {
  service: Service;
  hosts: Record<string, Host>;
  close(): Promise<void>;
}

/** A service of its own, since pause points stop all of a service's workflows. Several names may share a server. */
export async function openSite(servers: Record<string, MysqlServer>): Promise<Site> {
  const service = await startService();
  const hosts: Site['hosts'] = {};
  for (const [name, server] of Object.entries(servers)) {
    const proxy = await startProxy(server.port);
    hosts[name] = { name, server, proxy };
    // The proxy must read a statement to drop its reply.
    await service.addServer(name, proxy.via(server.url), { tls: 'off' });
  }
  await service.call('POST', '/router/users', { user: 'app', password: 'app' });
  return {
    service,
    hosts,
    async close() {
      await service.stop();
      await Promise.all(Object.values(hosts).map(({ proxy }) => proxy.stop()));
    },
  };
}
