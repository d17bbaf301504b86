import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { createClient } from '@railswitch/contract';
import { runProgram, startMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { adminToken, bearer, scratchDir, testServer } from './test-server.ts';

/** A certificate for localhost that is its own authority. */
async function certificate() {
  const [certFile, keyFile] = ['cert.pem', 'key.pem'].map((name) => join(scratchDir(), name));
  const command =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  await runProgram('openssl', [...command.split(' '), '-out', certFile, '-keyout', keyFile]);
  return { certFile, keyFile, cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
}

test('verified TLS accepts a MySQL server only with its own CA', async () => {
  const [own, other] = await Promise.all([certificate(), certificate()]);
  const mysql = await startMysql({ flags: [`--ssl-cert=${own.certFile}`, `--ssl-key=${own.keyFile}`] });
  onTestFinished(() => mysql.stop());
  const url = mysql.url.replace('127.0.0.1', 'localhost');
  const { api } = await testServer({ storeUrl: `${url}/store?ssl-ca=${own.certFile}` });
  await expect(testServer({ storeUrl: `${url}/store?ssl-ca=${other.certFile}` })).rejects.toThrow(/certificate/);
  const add = (more) => api.addServer({ body: { name: 'a', url, ...more } });

  await expect(add({ ca: other.cert })).rejects.toThrow(/Give the CA/);
  await expect(add({ ca: other.cert, url: mysql.url })).rejects.toThrow(/Give the CA/);
  await expect(add({ tls: 'verify' })).rejects.toThrow(/Give the CA/);
  await expect(add({ ca: 'not a certificate' })).rejects.toThrow(/no readable certificate/);
  const pasted = `\uFEFF${own.key}${own.cert}`.replaceAll('\n', ' \r\n  ');
  expect(await add({ ca: pasted })).toMatchObject({ tls: 'verify', ca: own.cert });
  expect(await api.probeServer({ params: { name: 'a' } })).toMatchObject({ reachable: true });
});

test('it serves HTTPS', async () => {
  const { cert, key } = await certificate();
  const { url } = await testServer({ tls: { cert, key } });
  const response = await new Promise((resolve, reject) =>
    get(`${url}/healthz`, { ca: cert, servername: 'localhost' }, resolve).on('error', reject),
  );
  expect([response.resume().statusCode, response.headers['strict-transport-security']]).toEqual([
    200,
    'max-age=31536000',
  ]);
});

test('behind a proxy it serves the dashboard under the base path, stripped or not', async () => {
  const home = scratchDir();
  const webDir = join(home, 'web');
  mkdirSync(join(webDir, 'assets'), { recursive: true });
  writeFileSync(join(webDir, 'index.html'), '<base href="/" />');
  writeFileSync(join(webDir, 'assets/app-1.js'), 'app');
  writeFileSync(join(home, 'outside.txt'), 'outside');
  const { url, api, send, listen } = await testServer({ webDir, basePath: 'ops/db/', trustProxy: true });
  const read = async (address) => (await fetch(address)).text();

  for (const address of [
    url,
    `${url}/?a=1`,
    `${url}/index.html`,
    `${url}/workflows/v1.2`,
    new URL('/workflows', url),
  ]) {
    expect(await read(address)).toBe('<base href="/ops/db/" />');
  }
  const asset = await fetch(`${url}/assets/app-1.js`);
  expect([await asset.text(), asset.headers.get('cache-control')]).toEqual([
    'app',
    expect.stringContaining('immutable'),
  ]);
  expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
  expect(await read(`${url}/assets/..%2f..%2foutside.txt`)).not.toBe('outside');

  const proxied = {
    'x-forwarded-proto': 'https',
    'x-forwarded-host': 'ops.example',
    'x-forwarded-for': '192.0.2.1, 192.0.2.2',
    origin: 'https://ops.example',
  };
  const response = await send('POST', '/session', proxied, { token: adminToken });
  expect(response.headers.get('set-cookie')).toContain('Path=/ops/db; HttpOnly; Secure');
  expect((await api.listAudit()).items).toMatchObject([{ action: 'signIn', address: '192.0.2.2', outcome: 'ok' }]);
  await listen({ ...proxied, ...bearer() });
});

test('a start that fails says why and frees its data directory; a stop ends its websockets', async () => {
  const running = await testServer({ routerPort: 0 });
  const dataDir = scratchDir();
  await expect(testServer({ dataDir, port: Number(new URL(running.url).port) })).rejects.toThrow(
    /Choose another --host or --port/,
  );
  await expect(testServer({ dataDir, routerPort: running.routerPort })).rejects.toThrow(`${running.routerPort}`);
  await expect(testServer({ dataDir, basePath: '/"><b>' })).rejects.toThrow(/base path/);
  await testServer({ dataDir });

  const { closed } = await running.listen();
  await running.close();
  await closed;
  await expect(createClient({ url: running.url }).whoAmI()).rejects.toMatchObject({ code: 'unavailable' });
});

test('a client that offers to upgrade to HTTP/2 is answered like any other', async () => {
  const { url } = await testServer();
  const headers = { ...bearer(), connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const sent = request(`${url}/api/v1/tokens`, { method: 'POST', headers }).end('{"name": "java", "role": "viewer"}');
  expect(await json((await once(sent, 'response'))[0])).toMatchObject({ name: 'java' });
});
