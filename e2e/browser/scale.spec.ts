import type { Page } from '@playwright/test';
import type { Workflow } from '@railswitch/contract';
import { button, expect, expectAccessible, ledgerKeyspace, mockEvents, test } from './fixtures.ts';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const reply = (page: Page, path: string, json: unknown) =>
  page.route(`**/api/v1${path}`, (route) => route.fulfill({ json }));

/** A page stays smooth by drawing no more than a screenful, whatever it holds. */
const expectSmallPage = async (page: Page, most = 1500) =>
  expect(await page.locator('body *').count()).toBeLessThan(most);

// Real replies, multiplied.
let real: Workflow;
test.beforeAll(async ({ service, a }) => {
  await ledgerKeyspace({ a, service }, 'vast', 10);
  const sql = 'ALTER TABLE accounts MODIFY balance BIGINT NOT NULL';
  real = await service.create({
    kind: 'schema-change',
    name: 'vast',
    keyspace: 'vast',
    sql,
    options: { postponeLaunch: true },
  });
});

test('1,000 workflows are listed, searched and kept current through a burst of events', async ({ page, open }) => {
  const items = times(1000, (index) => ({
    ...real,
    name: `change-${index}`,
    actions: [],
    state: index < 100 ? 'copying' : 'completed',
  }));
  await reply(page, '/workflows?*', { items, total: items.length });
  const events = await mockEvents(page);
  await open('/');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('900');
  await expectSmallPage(page);

  const burst = times(500, (step) => ({ ...items[step % 100], revision: real.revision + step }));
  const last = { ...items[99], state: 'failed', revision: real.revision + 500 };
  await events.send(...[...burst, last].map((workflow) => ({ type: 'workflow', workflow })));
  await expect(page.getByRole('region', { name: 'Needs your attention' })).toContainText('change-99');
  await page.getByRole('searchbox').fill('change-777');
  await expect(page.getByRole('main').getByRole('link', { name: /change-/ })).toHaveCount(1);
});

test('3,000 tables are browsed and picked, and their progress shows beside 128 shards a side', async ({
  page,
  open,
  service,
}) => {
  const [table] = await service.call('GET', '/keyspaces/vast/tables');
  await reply(
    page,
    '/keyspaces/vast/tables',
    times(3000, (index) => ({ ...table, name: `table_${index}` })),
  );
  await open('/new/move-tables?keyspace=vast');
  await expect(page.getByLabel('Move table_0')).toBeVisible();
  await page.getByLabel('All tables').check();
  await page.getByLabel('Find a table').fill('table_2999');
  await page.getByLabel('Move table_2999').uncheck();
  await expect(page.getByText('2,999 tables to move')).toBeVisible();
  await page.getByLabel('Find a table').clear();
  await expectSmallPage(page);

  const bound = (index: number) => (index % 128 === 0 ? '' : (index * 2).toString(16).padStart(2, '0'));
  const shards = ['source', 'target'].flatMap((side) =>
    times(128, (index) => ({
      side,
      range: `${bound(index)}-${bound(index + 1)}`,
      server: 'a',
      rowsCopied: 9,
      percent: index % 101,
      lagMs: index === 77 ? 9000 : index * 15,
    })),
  );
  const tables = times(3000, (index) => ({ ...real.progress, name: `table_${index}` }));
  await reply(page, '/workflows/vast/detail', {
    ...(await service.call('GET', '/workflows/vast/detail')),
    tables,
    shards,
  });
  await open('/workflows/vast');
  await page.getByRole('radiogroup', { name: 'Colour the shards by' }).getByText('Lag').click();
  await expect(page.getByText(/Furthest behind is source shard 9a-9c/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Shards of the target' }).getByRole('listitem')).toHaveCount(128);
  await page.getByRole('group', { name: 'Progress of each table' }).press('End');
  await expect(page.getByText('table_2999')).toBeVisible();
  await expectSmallPage(page);
  await expectAccessible(page);
  await expect(button(page, 'Launch')).toBeEnabled();
});
