import type { WebSocketRoute } from '@playwright/test';
import { shard } from '../support/service.ts';
import { button, expect, expectAccessible, heading, ledgerKeyspace, mockEvents, test } from './fixtures.ts';

test.beforeAll(async ({ service, a, b }) => {
  await ledgerKeyspace({ a, service }, 'here');
  await service.keyspace('there', [shard('b', await b.database())]);
  await service.create({ kind: 'move-tables', name: 'v1.2-move', source: 'here', target: 'there', tables: 'all' });
});
test.beforeEach(({ service }) => service.reach('v1.2-move', 'ready'));
test.afterAll(({ service }) => service.act('v1.2-move', 'abort'));

test('a dropped websocket marks the page stale, and what was missed shows once it is back', async ({
  page,
  open,
  service,
}) => {
  const sockets: WebSocketRoute[] = [];
  let down = false;
  await page.routeWebSocket('**/events', (socket) =>
    down ? socket.close() : sockets.push(socket.connectToServer(), socket),
  );
  await open('/workflows/v1.2-move');
  await expect(heading(page, 'Safe to switch')).toBeVisible();
  await expect.poll(() => sockets.length).toBeGreaterThan(0);

  down = true;
  for (const socket of sockets) await socket.close();
  await expect(heading(page, 'Status unknown: no live updates')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('may be out of date');
  await service.act('v1.2-move', 'pause');
  down = false;
  await expect(heading(page, 'Paused')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await service.act('v1.2-move', 'resume');
  await expect(heading(page, 'Safe to switch')).toBeVisible();
});

test('a link that goes silent without closing is noticed, and a late copy of a workflow is dropped', async ({
  page,
  open,
  service,
}) => {
  const workflow = await service.show('v1.2-move');
  const ready = { ...workflow, revision: workflow.revision + 1_000_000 };
  await page.clock.install();
  const events = await mockEvents(page);
  await open('/workflows/v1.2-move?tab=log');
  await expect(heading(page, 'Safe to switch')).toBeVisible();
  const entry = { id: 1e9, at: workflow.createdAt, level: 'info', message: 'Sent last', durationMs: null };
  await events.send(
    {
      type: 'workflow',
      workflow: { ...ready, stage: 'The newer copy', warnings: ['The binary log is about to expire.'] },
    },
    { type: 'workflow', workflow: { ...workflow, stage: 'The late copy' } },
    { type: 'log', name: workflow.name, entry },
  );
  await expect(page.getByText('Sent last')).toBeVisible();
  await expect(page.getByText('The newer copy')).toBeVisible();
  await expect(page.getByRole('note')).toHaveText('The binary log is about to expire.');

  events.fallSilent();
  await page.clock.fastForward(15_000);
  await expect(heading(page, 'Status unknown: no live updates')).toBeVisible();
});

test('filters and tabs are in the URL, and a wrong link explains itself', async ({ page, open }) => {
  await open('/?q=V1.2&kind=move-tables&state=nonsense');
  await expect(page.getByRole('main').getByRole('link', { name: /v1.2-move/ })).toBeVisible();
  await page.getByLabel('Kind').selectOption('reshard');
  await expect(page).toHaveURL(/kind=reshard/);
  await page.reload();
  await expect(page.getByText('No workflow matches')).toBeVisible();
  await open('/workflows/v1.2-move?tab=plan');
  await expect(heading(page, 'Plan')).toBeVisible();
  await open('/workflows/never-was');
  await expect(page.getByRole('alert')).toContainText('never-was');
  await open('/nowhere');
  await expect(page.getByText('There is no such page')).toBeVisible();
});

test('a new workflow starts on the first database that has tables', async ({ page, open, service, b }) => {
  await service.keyspace('a-blank', [shard('b', await b.database())]);
  await open('/new/schema-change');
  await expect(button(page, 'Alter accounts')).toBeVisible();
  await page.getByLabel('Database', { exact: true }).selectOption('a-blank');
  await expect(page.getByText('No tables yet')).toBeVisible();
});

test('reads are switched and reversed with the keyboard alone', async ({ page, open, service }) => {
  const press = async (name: string, scope = page.locator('body')) => {
    const target = scope.getByRole('button', { name, exact: true });
    await expect(target).toBeEnabled();
    const tabOnce = async () => {
      const focused = await target.evaluate((element) => element === document.activeElement);
      if (!focused) await page.keyboard.press('Tab');
      return focused;
    };
    await expect.poll(tabOnce, { intervals: [0] }).toBe(true);
    await target.press('Enter');
  };
  await open('/servers');
  await expect(heading(page, 'Servers')).toBeVisible();
  await page.keyboard.press('/');
  await expect(page.getByRole('textbox', { name: 'Go to anything' })).toBeFocused();
  await page.keyboard.type('v1.2');
  await expect(button(page, /v1.2-move/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Safe to switch')).toBeVisible();
  await press('Skip to the content');

  for (const [opener, submit, side] of [
    ['Switch reads', 'Switch reads', 'target'],
    ['Reverse', 'Reverse reads', 'source'],
  ] as const) {
    await press(opener);
    await press(submit, page.getByRole('dialog'));
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await service.show('v1.2-move')).traffic).toEqual({ primary: 'source', replica: side, rdonly: side });
  }
});

test('a phone shows the verdict at once, and nothing runs off its side', async ({ page, open }) => {
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await page.setViewportSize({ width: 375, height: 667 });
  await open('/');
  const row = page.getByRole('link', { name: /v1.2-move.*Safe to switch/ });
  await expect(row).toBeVisible();
  expect(await overflow()).toBe(0);
  await row.click();
  await expect(heading(page, 'Safe to switch')).toBeInViewport();
  await expect(page.getByRole('list', { name: 'Readiness' })).toBeInViewport();
  await expect(heading(page, 'Where traffic goes now')).toBeVisible();
  expect(await overflow()).toBe(0);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Servers' }).click();
  await expect(page.getByRole('table')).toBeVisible();
  expect(await overflow()).toBe(0);
});

test('axe finds nothing serious, in light and in dark', async ({ page, open }) => {
  const pages = {
    '/': 'Needs your attention',
    '/workflows/v1.2-move': 'Safe to switch',
    '/new/move-tables?keyspace=here': 'Tables',
    '/databases/here': 'Where it lives',
    '/audit': 'Audit log',
  };
  for (const [path, landmark] of Object.entries(pages)) {
    await open(path);
    await expect(heading(page, landmark)).toBeVisible();
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
      await expectAccessible(page);
    }
  }
});
