import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiPrefix, createClient, type Event, eventsUrl, type Workflow } from '@railswitch/contract';
import { sharedMysql, until } from '@railswitch/sandbox';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { type ServerOptions, startServer } from './server.ts';

export const adminToken = 'the-admin-token-of-this-test';
export const bearer = (token = adminToken) => ({ authorization: `Bearer ${token}` });

export function scratchDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'railswitch-server-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** The real server and engine, in this process, until the test ends. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const { dataDir = scratchDir() } = options;
  const log: string[] = [];
  const logTo = { write: (line: string) => void log.push(line) };
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    dataDir,
    adminToken,
    logLevel: 'debug',
    logTo,
    ...options,
  });
  onTestFinished(() => server.close());
  const api = createClient({ url: server.url, token: adminToken });

  const send = (method: string, path: string, headers: Record<string, string> = bearer(), body?: unknown) =>
    fetch(server.url + apiPrefix + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  return {
    ...server,
    dataDir,
    log,
    api,
    send,

    /** Gives the header that a browser would then send. */
    signIn: async (body: object) => {
      const response = await send('POST', '/session', {}, body);
      if (!response.ok) throw new Error(await response.text());
      return { cookie: response.headers.getSetCookie().join().split(';')[0]! };
    },

    listen: async (headers: Record<string, string> = bearer(), url = eventsUrl(server.url)) => {
      const socket = new WebSocket(url, { headers });
      const events: Event[] = [];
      socket.on('message', (data: Buffer) => events.push(JSON.parse(data.toString()) as Event));
      const closed = new Promise<number>((resolve) => socket.on('close', resolve));
      await once(socket, 'open');
      return { socket, events, closed };
    },

    /** Registers the keyspace `shop`, whose one table has three rows and is named `table`. */
    addShop: async (table = 'orders') => {
      const mysql = await sharedMysql('a');
      const database = await mysql.database();
      const quoted = `\`${table.replaceAll('`', '``')}\``;
      await mysql.sql(
        `CREATE TABLE ${database}.${quoted} (id INT PRIMARY KEY, total INT); INSERT INTO ${database}.${quoted} VALUES (1, 5), (2, 5), (3, 7)`,
      );
      await api.addServer({ body: { name: 'a', url: mysql.url } });
      await api.addKeyspace({ body: { name: 'shop', shards: [{ range: '-', database, primary: 'a' }] } });
      const change = (name: string, alter = 'MODIFY total BIGINT', more = {}) =>
        ({
          kind: 'schema-change',
          name,
          keyspace: 'shop',
          sql: `ALTER TABLE ${quoted} ${alter}`,
          options: { method: 'copy', ...more },
        }) as const;
      return { mysql, database, change };
    },

    reach: (name: string, state: Workflow['state']) =>
      until(`${name} to be ${state}`, async () => {
        const workflow = await api.getWorkflow({ params: { name } });
        if (workflow.error && state !== 'failed') throw new Error(workflow.error.detail);
        return workflow.state === state && workflow;
      }),
  };
}
