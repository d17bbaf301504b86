import { shard } from '../support/service.ts';
import { button, confirm, expect, expectAccessible, heading, ledgerKeyspace, openDialog, test } from './fixtures.ts';

const widen = { kind: 'schema-change', sql: 'ALTER TABLE accounts MODIFY balance BIGINT NOT NULL' };

test('a queued change is launched, throttled, paused, blocked and forced', async ({ page, open, service, a }) => {
  const { database, ledger } = await ledgerKeyspace({ a, service }, 'tuned', 20_000);
  const options = { postponeLaunch: true, postponeCutOver: true, maxRowsPerSecond: 100, chunkRows: 100 };
  await service.create({ ...widen, name: 'tuned', keyspace: 'tuned', options });
  await open('/workflows/tuned');
  await button(page, 'Launch').click();
  await expect(page.getByRole('img', { name: 'Chart of Copy rate' })).toBeVisible();
  await expect(button(page, 'Cut over')).toHaveAccessibleDescription('The copy has not finished.');
  await button(page, 'Pause').click();
  await expect(heading(page, 'Paused')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('img', { name: 'Chart of Copy rate' })).toBeVisible();

  await page.getByRole('tab', { name: 'Options' }).click();
  await page.getByLabel('Longest pause').fill('5');
  await expect(button(page, 'Apply')).toBeDisabled();
  await page.getByLabel('Longest pause').fill('1500');
  await page.getByLabel('Rate limit').clear();
  await page.getByLabel('Chunk size').clear();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(page.getByText('The new options are in effect')).toBeVisible();
  expect((await service.show('tuned')).options).toMatchObject({ cutOverThresholdMs: 1500, maxRowsPerSecond: null });
  await button(page, 'Resume').click();
  await expect(heading(page, 'Safe to cut over')).toBeVisible();
  await page.getByRole('tab', { name: 'Status' }).click();
  await expect(page.getByText(/^peak [1-9].* rows\/s$/)).toBeVisible();

  const forgotten = await a.connect({ as: 'app', database });
  forgotten.on('error', () => {});
  await forgotten.query('BEGIN');
  await forgotten.query('UPDATE accounts SET balance = 99 WHERE id = 1');
  await expect(heading(page, 'Blocked by 1 connection')).toBeVisible();
  await expect(page.getByRole('cell', { name: `${forgotten.threadId} on a` })).toBeVisible();
  await button(page, 'Force the cut-over…').click();
  await confirm(page, 'Cut over', 'tuned');
  await expect(heading(page, 'Completed')).toBeVisible();
  await expect(forgotten.query('COMMIT')).rejects.toThrow();
  await ledger.assertIn([a, database]);
});

test('differing rows are shown side by side and repaired, with markup in names and values kept as text', async ({
  page,
  open,
  service,
  a,
  b,
}) => {
  const table = '<img src=x onerror=alert(1)> "it\'s" `q`';
  const [from, to] = [await a.database(), await b.database()];
  await a.sql(`CREATE TABLE ??.?? (id INT PRIMARY KEY, note TEXT); INSERT INTO ??.?? VALUES (1, 'one'), (2, 'two')`, [
    from,
    table,
    from,
    table,
  ]);
  await service.keyspace('odd', [shard('a', from)]);
  await service.keyspace('odder', [shard('b', to)]);
  await open('/new/move-tables?keyspace=odd');
  await page.getByLabel('To', { exact: true }).selectOption('odder');
  await page.getByLabel(`Move ${table}`).check();
  await page.getByLabel('Workflow name').fill('odd');
  await button(page, 'Review the plan').click();
  await button(page, 'Launch').click();
  await expect(heading(page, 'Safe to switch')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Progress of each table' })).toContainText(table);

  const damage = "UPDATE ??.?? SET note = '<script>alert(2)</script>' WHERE id = 1; DELETE FROM ??.?? WHERE id = 2";
  await b.sql(`SET @railswitch = 1; ${damage}; SET @railswitch = NULL`, [to, table, to, table]);
  await page.getByRole('tab', { name: 'Verification' }).click();
  await button(page, 'Verify again').click();
  await expect(heading(page, 'Not safe to switch: the data differs')).toBeVisible();
  await expect(button(page, 'Switch writes')).toBeDisabled();
  await expect(page.locator('mark')).toHaveText(["'one'", "'<script>alert(2)</script>'"]);
  await expect(page.getByText('no row').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Repair').click();
  await confirm(page, 'Repair', 'odd');
  await expect(heading(page, 'Both sides match')).toBeVisible();
  expect(await b.dump(to, table)).toEqual(await a.dump(from, table));

  await button(page, 'Abort').click();
  await confirm(page, 'Abort', 'odd');
  await expect(heading(page, 'Aborted')).toBeVisible();
  expect(await b.sql('SELECT 1 FROM information_schema.tables WHERE table_schema = ?', [to])).toEqual([]);
  await button(page, 'Remove odd').click();
  await confirm(page, 'Remove', 'odd');
  expect((await service.request('GET', '/workflows/odd')).status).toBe(404);
});

test("a server's credentials are rotated, and a leftover on it is removed", async ({ page, open, service, a }) => {
  const database = await a.database();
  const leftover = `_rs_0badf00d_${database}`;
  await a.sql('CREATE TABLE ??.?? (id INT PRIMARY KEY)', [database, leftover]);
  await open('/servers/a');
  await openDialog(button(page, 'Edit or rotate credentials'));
  await page.getByLabel('New password').fill('not the password');
  await button(page, 'Check and save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/password|denied/i);
  await page.getByLabel('New password').fill(a.endpoint.password);
  await confirm(page, 'Check and save');
  expect((await service.call('GET', '/servers/a/probe')).reachable).toBe(true);

  // The server is shared, so the list may be long with other tests' live tables.
  const list = page.getByRole('group', { name: 'Leftovers' });
  await page.getByLabel('Find a leftover').fill(leftover);
  await list.getByRole('button', { name: `Remove ${leftover}` }).click();
  await confirm(page, 'Remove', leftover);
  expect(await a.sql('SHOW TABLES FROM ??', [database])).toEqual([]);
});
