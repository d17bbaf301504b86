import { runProgram } from '@railswitch/sandbox';
import { builtCommand } from '../support/command.ts';
import { button, expect, heading, ledgerKeyspace, test } from './fixtures.ts';

for (const tool of ['CLI', 'curl']) {
  test(`a desired schema is planned, and launched by the command that is copied as ${tool}`, async ({
    page,
    context,
    open,
    service,
    a,
  }) => {
    const name = `wanted-${tool}`;
    const { database } = await ledgerKeyspace({ a, service }, name, 10);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await open(`/new/schema-change?keyspace=${name}`);
    await page.getByText('Desired schema').click();
    await button(page, 'Alter accounts').click();
    const editor = page.getByRole('textbox', { name: 'SQL' });
    await expect(editor).toContainText('CREATE TABLE `accounts`');
    await editor.press('Control+Home');
    await editor.press('End');
    await page.keyboard.insertText(" note TEXT COMMENT 'it''s $HOME',");
    await page.getByLabel('Workflow name').fill(name);
    await button(page, 'Review the plan').click();
    await expect(page.getByRole('insertion')).toHaveText(/`note` text/);

    await page.getByRole('radiogroup', { name: 'Tool' }).getByText(tool).click();
    await button(page, `Copy as ${tool}`).click();
    const copied = () => page.evaluate<string>('navigator.clipboard.readText()');
    await expect.poll(copied).toContain(name);
    const shell = `export no_proxy=127.0.0.1 RAILSWITCH_URL=$1 RAILSWITCH_TOKEN=$2; node=$3 bin=$4; railswitch() { "$node" "$bin" "$@"; }`;
    const settings = [service.origin, service.token, process.execPath, await builtCommand()];
    await runProgram('sh', ['-c', `${shell}; ${await copied()}`, 'sh', ...settings]);

    await open(`/workflows/${name}`);
    await expect(heading(page, 'Safe to cut over')).toBeVisible();
    await service.act(name, 'cut-over');
    const [first] = await a.sql('SHOW FULL COLUMNS FROM ??.accounts', [database]);
    expect(first).toMatchObject({ Field: 'note', Comment: "it's $HOME" });
  });
}
