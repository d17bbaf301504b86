import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page, type WebSocketRoute } from '@playwright/test';
import { createLedger, sharedMysql, type MysqlServer } from '@railswitch/sandbox';
import { shard, startService, type Service } from '../support/service.ts';

export { expect };

interface Shared {
  a: MysqlServer;
  b: MysqlServer;
  /** Knows the servers as `a` and `b`. Tests keep to keyspaces and workflows of their own. */
  service: Service;
}

export const test = base.extend<{ open: (path: string) => Promise<unknown> }, Shared>({
  a: [serverFixture('a'), { scope: 'worker' }],
  b: [serverFixture('b'), { scope: 'worker' }],
  service: [
    async ({ a, b }, use) => {
      const service = await startService({ servers: { a, b } });
      await use(service);
      await service.stop();
    },
    { scope: 'worker' },
  ],

  // Every test also shows that the page threw nothing, broke no rule of its policy and asked no outside host.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
    page.on(
      'request',
      (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) =>
        reportError(new Error(`Refused by the policy: ${event.blockedURI}`)),
      ),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  open: ({ page, service }, use) => use((path) => page.goto(`${service.origin}${path}#token=${service.token}`)),
});

function serverFixture(name: 'a' | 'b') {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  return async ({}, use: (server: MysqlServer) => Promise<void>) => {
    const server = await sharedMysql(name);
    await use(server);
    await server.stop();
  };
}

/** A keyspace on server `a` that holds a ledger. */
export async function ledgerKeyspace({ a, service }: Pick<Shared, 'a' | 'service'>, name: string, rows = 2000) {
  const database = await a.database();
  const ledger = await createLedger(a, database, rows);
  await service.keyspace(name, [shard('a', database)]);
  return { database, ledger };
}

/** Stands in for the service's websocket, with heartbeats until it is told to fall silent for good. */
export async function mockEvents(page: Page) {
  let socket: WebSocketRoute | undefined;
  let silent = false;
  await page.routeWebSocket('**/events', (opened) => (silent ? opened.close() : (socket = opened)));
  const heartbeat = setInterval(() => silent || socket?.send('{"type":"heartbeat"}'), 1000);
  page.on('close', () => clearInterval(heartbeat));
  return {
    async send(...events: object[]) {
      await expect.poll(() => socket).toBeDefined();
      for (const event of events) socket?.send(JSON.stringify(event));
    },
    fallSilent: () => (silent = true),
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });

/** Clicks what opens a dialog, and waits until that has taken the focus, which it would else take from a field being filled. */
export async function openDialog(opener: Locator) {
  await opener.click();
  const dialog = opener.page().getByRole('dialog');
  await expect.poll(() => dialog.evaluate((element) => element.contains(document.activeElement))).toBe(true);
  return dialog;
}

/** Submits the open dialog, first typing the name that it asks for, and waits until it has gone. */
export async function confirm(page: Page, submit: string, name?: string) {
  const dialog = page.getByRole('dialog');
  const go = dialog.getByRole('button', { name: submit, exact: true });
  if (name !== undefined) {
    await expect(go).toBeDisabled();
    await dialog.getByLabel('to confirm').fill(name);
  }
  await go.click();
  await expect(dialog).toBeHidden();
}

/** A live page may change under the scan, so only a fault that stays counts. */
export async function expectAccessible(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  const seriousFaults = async () => {
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    return (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  };
  await expect.poll(seriousFaults, page.url()).toEqual([]);
}
