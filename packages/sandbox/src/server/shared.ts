import { once } from 'node:events';
import { createServer } from 'node:http';
import { freePort, LOOPBACK } from '../ports.ts';
import { MysqlServer, startMysql } from './mysql-server.ts';

// MySQL reads its current binlog from the top for each new reader, so that file is kept small.
const SHARED_FLAGS = ['--innodb-buffer-pool-size=512M', '--max-binlog-size=16M'];
// Copies to `b` go by LOAD DATA, and those to `a` by INSERT.
const FLAGS = new Map([
  ['/a', SHARED_FLAGS],
  ['/b', [...SHARED_FLAGS, '--local-infile']],
]);

const known = new Map<string, Promise<MysqlServer>>();

/**
 * A server that a whole test run shares: use your own databases, and change no global setting.
 * RAILSWITCH_TEST_SERVERS is the address of the `shareServers` that owns it; without one, this process does.
 */
export function sharedMysql(name: 'a' | 'b' = 'a'): Promise<MysqlServer> {
  const server = known.get(name) ?? portOf(name).then((port) => new MysqlServer(port));
  known.set(name, server);
  return server;
}

async function portOf(name: string): Promise<number> {
  const owner = process.env.RAILSWITCH_TEST_SERVERS;
  if (!owner) return (await startMysql()).port;
  const reply = await fetch(`${owner}/${name}`).catch(() => {
    throw new Error(`Nothing answers at RAILSWITCH_TEST_SERVERS (${owner}). Unset it to have servers started.`);
  });
  if (!reply.ok) throw new Error(await reply.text());
  return Number(await reply.text());
}

/** Starts each shared server when a process first asks for it, so that tests which need none wait for none. */
export async function shareServers(): Promise<{ address: string; close(): Promise<void> }> {
  const servers = new Map<string | undefined, Promise<MysqlServer>>();
  const owner = createServer(({ url }, reply) => {
    const flags = FLAGS.get(url ?? '');
    if (!flags) return void reply.writeHead(404).end();
    const server = servers.get(url) ?? startMysql({ flags });
    servers.set(url, server);
    server.then(
      ({ port }) => reply.end(String(port)),
      (error: Error) => reply.writeHead(500).end(error.message),
    );
  });
  const port = await freePort();
  await once(owner.listen(port, LOOPBACK), 'listening');
  return {
    address: `http://${LOOPBACK}:${port}`,
    async close() {
      owner.close().closeAllConnections();
      await Promise.allSettled([...servers.values()].map(async (server) => (await server).stop()));
    },
  };
}
