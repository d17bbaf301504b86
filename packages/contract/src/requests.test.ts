import { expect, test } from 'vitest';
import { routes } from './routes.ts';

const shard = { range: '-', database: 'd', primary: 'a' };
const hours = (more) => ({ options: { cutOverWindow: { from: '02:00', to: '04:00', ...more } } });

test.each([
  ['replicas', 'addKeyspace', { name: 'k', shards: [{ ...shard, replicas: ['b'] }] }],
  ['columns', 'editKeyspace', { shardKeys: { t: { column: 'a', columns: ['a', 'b'], function: 'hash' } } }],
  ['timezone', 'editWorkflow', hours({ timezone: 'Asia/Tokyo' })],
])('the unknown field %s is refused within a request, not dropped', (field, route, body) => {
  expect(routes[route].body.safeParse(body).error.issues).toMatchObject([{ code: 'unrecognized_keys', keys: [field] }]);
});

test('an hour may have one digit, but not none', () => {
  const read = (from) => routes.editWorkflow.body.safeParse(hours({ from })).data?.options.cutOverWindow.from;
  expect([' 2:30', '24:00', ':30', '230'].map(read)).toEqual(['02:30', undefined, undefined, undefined]);
});
