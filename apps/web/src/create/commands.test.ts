import { execFileSync } from 'node:child_process';
import { WorkflowRequest } from '@railswitch/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCli, asCurl } from './commands.ts';

/** The arguments that a shell makes of a command, with the program replaced by one that prints them. */
const words = (command: string) =>
  execFileSync('sh', ['-c', command.replace(/^\w+/, "printf '%s\\0'")], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);

test('a shell hands the SQL over unchanged', () => {
  const text = fc.string({ minLength: 1, unit: fc.constantFrom(...'\'"`$\\\n *é;x'.split('')) });
  fc.assert(
    fc.property(text, (sql) => {
      const request = WorkflowRequest.parse({ kind: 'schema-change', name: 'n', keyspace: 'shop', sql });
      expect(words(asCli(request)).slice(-2)).toEqual(['--sql', sql]);
      expect(JSON.parse(words(asCurl(request, 'http://127.0.0.1/base/')).at(-1))).toEqual(request);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('options become flags', () => {
  const options = { parallel: false, maxReplicaLagMs: null, threads: 2 };
  const request = WorkflowRequest.parse({
    kind: 'move-tables',
    name: 'n',
    source: 'a',
    target: 'b',
    tables: ['x,y'],
    options,
  });
  expect(words(asCli(request)).join(' ')).toBe(
    'workflow create move-tables n --source a --target b --tables ["x,y"] --threads 2 --no-parallel --max-replica-lag-ms none',
  );
});

test.each([
  [['orders', 'order_items'], 'orders,order_items'],
  [['all'], '["all"]'],
])('the tables %j are listed as %s', (tables, listed) => {
  const request = WorkflowRequest.parse({ kind: 'move-tables', name: 'n', source: 'a', target: 'b', tables });
  expect(words(asCli(request)).slice(-2)).toEqual(['--tables', listed]);
});
