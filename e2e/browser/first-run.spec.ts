import { createLedger, startMysql } from '@railswitch/sandbox';
import { startService } from '../support/service.ts';
import { button, confirm, expect, expectAccessible, heading, test } from './fixtures.ts';

test('a new user gets from an empty install to a finished schema change, and reverts it, under live writes', async ({
  page,
}) => {
  const [a, replica] = await Promise.all([startMysql(), startMysql()]);
  await replica.replicate(a);
  const database = 'bank';
  const ledger = await createLedger(a, database, 3000);
  const service = await startService({ args: ['--base-path', '/tools/railswitch'] });
  const stopWrites = await ledger.runWith({ writers: 2, pauseMs: 20 }, [a, database]);
  const balanceType = () =>
    a.value(
      `SELECT data_type FROM information_schema.columns WHERE table_schema = '${database}' AND table_name = 'accounts' AND column_name = 'balance'`,
    );
  try {
    await page.goto(`${service.origin}/tools/railswitch/#token=${service.token}`);
    await page.getByRole('link', { name: 'Connect a server' }).click();
    await expect(page).toHaveURL(`${service.origin}/tools/railswitch/connect`);

    await page.getByLabel('Connection URL').fill(Object.assign(new URL(a.url), { password: 'wrong' }).href);
    await button(page, 'Check connection').click();
    await expect(heading(page, 'Could not connect')).toBeVisible();
    // The server's certificate is self-signed, and merely opening the settings must not waive the URL's demand.
    await page.getByLabel('Connection URL').fill(`${a.url}?ssl-mode=VERIFY_IDENTITY`);
    await button(page, 'TLS and password settings').click();
    await button(page, 'Check connection').click();
    await expect(page.getByRole('region', { name: 'Could not connect' })).toContainText(/certificate/);
    await page.getByLabel('Connection URL').fill(` ${a.url} `);
    await button(page, 'Check connection').click();
    await expect(heading(page, 'This server is ready')).toBeVisible();
    await button(page, /least privileges/).click();
    await expect(page.getByRole('group', { name: 'GRANT statements' })).toContainText('REPLICATION SLAVE');
    await page.getByLabel('Server name').fill('main');
    await expect(page.getByLabel(`127.0.0.1:${replica.port}`)).toBeChecked();
    await button(page, 'Add server and 1 database').click();

    await page.getByRole('link', { name: 'Change a schema' }).click();
    expect((await service.call('GET', '/keyspaces/bank')).shards).toMatchObject([
      { primary: 'main', replica: ['main-replica'] },
    ]);
    const editor = page.getByRole('textbox', { name: 'SQL' });
    await button(page, 'Alter accounts').click();
    await expect(editor).toContainText('ALTER TABLE `accounts`');
    await editor.press('Control+End');
    await editor.pressSequentially('MODIFY bal');
    await page.getByRole('option', { name: 'balance' }).click();
    await editor.pressSequentially(' NONSENSE ');
    await button(page, 'Review the plan').click();
    await expect(page.getByRole('alert').filter({ hasText: 'cannot run' })).toContainText('NONSENSE');

    const upload = (name: string, buffer: Buffer) =>
      page.getByLabel('Migration file').setInputFiles({ name, mimeType: 'text/plain', buffer });
    await upload('latin1.sql', Buffer.from("ALTER TABLE accounts ALTER owner SET DEFAULT 'René'", 'latin1'));
    await expect(page.getByText('latin1.sql is not UTF-8')).toBeVisible();
    await upload(
      'widen.sql',
      Buffer.from('\uFEFF-- widen it\r\nalter table accounts modify balance BIGINT NOT NULL;\r\n'),
    );
    await expect(editor).toContainText('widen it');
    await expectAccessible(page);
    await page.getByRole('alert').filter({ hasText: 'not UTF-8' }).getByRole('button').click();
    await button(page, 'Review the plan').click();
    await expect(page.getByRole('deletion')).toHaveText(/`balance` int/);
    await expect(page.getByRole('insertion')).toHaveText(/`balance` bigint/);
    await expectAccessible(page);
    await button(page, 'Launch').click();

    await expect(heading(page, 'Safe to cut over')).toBeVisible();
    expect(await balanceType()).toBe('int');
    await button(page, 'Cut over').click();
    await confirm(page, 'Cut over');
    await expect(heading(page, 'Completed')).toBeVisible();
    expect(await balanceType()).toBe('bigint');
    await page.getByRole('tab', { name: 'Attempts' }).click();
    await expect(page.getByText(/^Writes paused for \d/).first()).toBeVisible();

    await stopWrites.more();
    await page.reload();
    await button(page, 'Revert').click();
    await confirm(page, 'Revert', 'change-accounts');
    await expect(heading(page, 'Reverted')).toBeVisible();
    expect(await balanceType()).toBe('int');
    await stopWrites.more();
    await stopWrites();
    await ledger.assertIn([a, database]);
  } finally {
    await stopWrites().finally(() => Promise.all([service, a, replica].map((each) => each.stop())));
  }
});
