import { routes } from '@railswitch/contract';
import { expect, test } from 'vitest';
import { testServer } from '../test-server.ts';

test('the OpenAPI document and the reference page cover every route and need nothing from elsewhere', async () => {
  const { send } = await testServer({ basePath: '/db' });
  const text = await (await send('GET', '/openapi.json')).text();
  const document = JSON.parse(text);
  const page = await (await send('GET', '/docs')).text();

  expect(document.servers).toEqual([{ url: '/db/api/v1' }]);
  for (const [name, { method, path, body, reply, status }] of Object.entries(routes)) {
    const operation = document.paths[path.replaceAll(/:(\w+)/g, '{$1}')][method.toLowerCase()];
    expect([operation.operationId, 'requestBody' in operation]).toEqual([name, Boolean(body)]);
    expect(Object.keys(operation.responses)).toEqual([`${reply ? (status ?? 200) : 204}`, 'default']);
    expect(page).toContain(`id="${name}"`);
  }
  for (const [, target] of text.matchAll(/"\$ref":"([^"]*)"/g)) {
    expect(document.components.schemas).toHaveProperty([target.replace('#/components/schemas/', '')]);
  }
  expect(page).toContain('The longest that writes may be held');
  expect(page).not.toMatch(/<script|(src|href)="(?![/#])/);
});
