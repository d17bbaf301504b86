import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { freePort } from '@railswitch/sandbox';
import { button, confirm, expect, expectAccessible, heading, openDialog, test } from './fixtures.ts';

test('an admin adds a viewer, who signs in at a deep link, may change nothing, and is told why', async ({
  page,
  open,
  service,
}) => {
  await open('/users');
  await openDialog(button(page, 'Add a user'));
  await page.getByRole('textbox', { name: 'Name' }).fill('night-shift');
  await page.getByRole('dialog').getByLabel('Password *', { exact: true }).fill('a long password');
  await confirm(page, 'Add user');
  await page.getByRole('link', { name: 'Audit log' }).click();
  await page.getByLabel('Action', { exact: true }).selectOption('addUser');
  // The filter applies a moment after it is set, and the rows then change places.
  await expect(page.getByRole('row')).toHaveCount(2);
  await openDialog(page.getByRole('row', { name: /Add user night-shift ok/ }).getByRole('button', { name: 'Request' }));
  await expect(page.getByRole('dialog')).toContainText('viewer');
  await expect(page.getByRole('dialog')).not.toContainText('a long password');
  await page.keyboard.press('Escape');
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(heading(page, 'Sign in')).toBeVisible();

  await page.goto(`${service.origin}/servers`);
  await page.getByLabel('User').fill('Night-Shift');
  await page.getByLabel('Password', { exact: true }).fill('the wrong one');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Password', { exact: true }).fill('a long password');
  await page.keyboard.press('Enter');
  await button(page, 'Connect a server').focus();
  await expect(page.getByRole('tooltip')).toHaveText('This needs the admin role, and yours is viewer.');
  await expect(page.getByRole('link', { name: 'Users' })).toBeHidden();

  await service.call('DELETE', '/users/night-shift');
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('a token is shown once, works, and stops working when revoked', async ({ page, open, service }) => {
  await open('/tokens');
  await openDialog(button(page, 'Create a token'));
  await page.getByRole('textbox', { name: 'Name' }).fill('deploys');
  await button(page, 'Create token').click();
  const token = await page.getByRole('group', { name: 'token', exact: true }).innerText();
  await confirm(page, 'Done');
  const status = async () => (await service.request('GET', '/servers', undefined, token)).status;
  expect(await status()).toBe(200);
  await expect(page.locator('body')).not.toContainText(token);
  await button(page, 'Revoke deploys').click();
  await confirm(page, 'Revoke', 'deploys');
  expect(await status()).toBe(401);

  await page.context().clearCookies();
  await page.goto(`${service.origin}/#token=${token}`);
  await expect(page.getByText('The sign-in link did not work')).toBeVisible();
  await expect(page).toHaveURL(`${service.origin}/`);
});

test('a webhook is added, tested and removed', async ({ page, open }) => {
  const received: unknown[] = [];
  const receiver = createServer(
    (request, reply) => void json(request).then((body) => received.push(body) && reply.end()),
  );
  const port = await freePort();
  await once(receiver.listen(port, '127.0.0.1'), 'listening');
  try {
    await open('/webhooks');
    await openDialog(button(page, 'Add a webhook'));
    await page.getByRole('textbox', { name: 'Name' }).fill('chat');
    await page.getByRole('textbox', { name: 'URL' }).fill(`http://127.0.0.1:${port}/hook`);
    await page.getByLabel('Format the messages for Slack').check();
    await confirm(page, 'Add webhook');
    await button(page, 'Send a test').click();
    await expect(page.getByText('chat took the test message')).toBeVisible();
    expect(received).toContainEqual(expect.objectContaining({ text: expect.any(String) }));
    await button(page, 'Remove chat').click();
    await confirm(page, 'Remove', 'chat');
    await expect(page.getByText('No webhooks yet')).toBeVisible();
  } finally {
    receiver.close();
  }
});
