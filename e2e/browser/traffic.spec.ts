import { ACCOUNTS } from '@railswitch/sandbox';
import { button, confirm, expect, expectAccessible, heading, ledgerKeyspace, openDialog, test } from './fixtures.ts';

test('a move is switched, reversed and completed under writes through the router, and loses none', async ({
  page,
  open,
  service,
  a,
  b,
}) => {
  const { database, ledger } = await ledgerKeyspace({ a, service }, 'bank');
  await open('/traffic');
  await expect(page.getByText(/Version \d+, current/)).toBeVisible();
  await openDialog(button(page, 'Add account'));
  await page.getByLabel('MySQL user').fill(ACCOUNTS.app.user);
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill(ACCOUNTS.app.password);
  await confirm(page, 'Save account');
  const stopWrites = await ledger.runWith({ writers: 2, pauseMs: 20 }, [service.routerPort, 'bank']);
  const writesTo = (side: string) =>
    page
      .getByRole('group', { name: `The ${side}` })
      .getByText(/queries\/s/)
      .first();
  try {
    await open('/new/move-tables?keyspace=bank');
    await openDialog(button(page, 'New database'));
    await expect(page.getByLabel('Server', { exact: true })).toHaveValue('b');
    await page.getByLabel('Name in Railswitch').fill('vault');
    await confirm(page, 'Add database');
    await page.getByLabel('Move accounts').check();
    await button(page, 'Review the plan').click();
    await button(page, 'Launch').click();

    await expect(heading(page, 'Safe to switch')).toBeVisible();
    await expect(writesTo('source')).toHaveText(/: [1-9]/);
    await button(page, 'Complete').hover();
    await expect(page.getByRole('tooltip')).toContainText('Not all traffic is switched');

    await button(page, 'Switch reads').click();
    await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
    expect((await service.show('move-accounts')).traffic.replica).toBe('source');
    await expectAccessible(page);
    await confirm(page, 'Switch reads');
    await button(page, 'Switch writes').click();
    await confirm(page, 'Switch writes');
    await expect(writesTo('target')).toHaveText(/: [1-9]/);

    await button(page, 'Writes go to the target: reverse them').click();
    await confirm(page, 'Reverse writes');
    expect((await service.show('move-accounts')).traffic).toEqual({
      primary: 'source',
      replica: 'target',
      rdonly: 'target',
    });
    await stopWrites.more();
    await button(page, 'Switch writes').click();
    await confirm(page, 'Switch writes');

    await button(page, 'Complete').click();
    await confirm(page, 'Complete', 'move-accounts');
    await expect(heading(page, 'Completed')).toBeVisible();
    await stopWrites.more();
  } finally {
    await stopWrites();
  }
  await ledger.assertIn([b, database]);

  await page.getByRole('link', { name: 'Traffic' }).click();
  await expectAccessible(page);
  await button(page, 'Remove rules of move-accounts').click();
  await confirm(page, 'Remove rules', 'move-accounts');
  expect((await service.call('GET', '/routing')).rules).not.toContainEqual(
    expect.objectContaining({ keyspace: 'bank' }),
  );
});

test('the reshard wizard previews the spread, warns of a poor key, and splits a database in two', async ({
  page,
  open,
  service,
  a,
  b,
}) => {
  const name = await b.database();
  const { ledger } = await ledgerKeyspace({ a, service }, name);
  const shardKeys = { Accounts: { column: 'BALANCE', function: 'hash' } };
  await service.call('PATCH', `/keyspaces/${name}`, { shardKeys });
  await open(`/new/reshard?keyspace=${name}`);
  await expect(page.getByRole('list', { name: 'Shards afterwards' }).getByRole('listitem')).toHaveText([
    '-80b',
    '80-b',
  ]);
  await expect(page.getByLabel('Shard key of accounts')).toHaveValue('balance');
  await expect(page.getByText('times its fair share')).toBeVisible();
  await page.getByLabel('Shard key of accounts').selectOption('id');
  await expect(page.getByRole('list', { name: 'Rows on each new shard' }).getByRole('listitem')).toHaveText([
    /^[45]\d%/,
    /^[45]\d%/,
  ]);
  await expectAccessible(page);
  await page.getByLabel('Workflow name').fill('split');
  await button(page, 'Review the plan').click();
  await button(page, 'Launch').click();

  await expect(heading(page, 'Safe to switch')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Shards of the target' }).getByRole('listitem')).toHaveCount(2);
  await button(page, 'Switch reads').click();
  await page.getByRole('checkbox', { name: 'Writes' }).check();
  await confirm(page, 'Switch reads and writes');
  await button(page, 'Complete').click();
  await confirm(page, 'Complete', 'split');
  await expect(heading(page, 'Completed')).toBeVisible();
  await ledger.assertIn([b, `${name}_00_80`], [b, `${name}_80_end`]);
});
