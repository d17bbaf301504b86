import { Keyspace, MoveTablesRequest, Problem, ReshardRequest } from '@railswitch/contract';
import { Command } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldsOf, valueOf } from './field.ts';
import { addFlags, readFields } from './flags.ts';

function read(schema, ...args) {
  const command = new Command().exitOverride();
  const fields = fieldsOf(schema).filter(({ name }) => name !== 'name');
  addFlags(command, fields);
  return readFields(fields, command.parse(args, { from: 'user' }).opts());
}

const move = (...args) => read(MoveTablesRequest, '--source', 'a', '--target', 'b', ...args);

test('flags take their types from the contract, and what is not given is not sent', async () => {
  const options = ['--threads', ' 8', '--no-parallel', '--method', 'COPY', '--max-replica-lag-ms', 'None'];
  expect(
    await move('--tables', 'x, y', '--tables', '007', ...options, '--cut-over-window', '22:00-04:30@Asia/Tokyo'),
  ).toEqual({
    source: 'a',
    target: 'b',
    tables: ['x', 'y', '007'],
    options: {
      threads: 8,
      parallel: false,
      method: 'copy',
      maxReplicaLagMs: null,
      cutOverWindow: { from: '22:00', to: '04:30', timeZone: 'Asia/Tokyo' },
    },
  });
});

test('JSON names what the short form cannot', async () => {
  expect(await move('--tables', '["all", "a,b"]')).toEqual({ source: 'a', target: 'b', tables: ['all', 'a,b'] });
});

test('shards and their keys have short forms', async () => {
  const shards = '-80=east/s0+replica:e1+rdonly:e2,80-=west/s1';
  expect(await read(Keyspace, '--shards', shards, '--shard-keys', 'orders=customer_id,tags=name:XXHASH')).toEqual({
    shards: [
      { range: '-80', primary: 'east', database: 's0', replica: ['e1'], rdonly: ['e2'] },
      { range: '80-', primary: 'west', database: 's1', replica: [], rdonly: [] },
    ],
    shardKeys: { orders: { column: 'customer_id', function: 'hash' }, tags: { column: 'name', function: 'xxhash' } },
  });
  expect(await read(ReshardRequest, '--keyspace', 'k', '--source-shards', '-', '--target-shards', 'a/b')).toMatchObject(
    {
      sourceShards: ['-'],
      targetShards: [{ range: '-' }],
    },
  );
});

test('a missing flag and a malformed short form are named', async () => {
  await expect(move()).rejects.toThrow('--tables is required');
  await expect(read(Keyspace, '--shards', 'east')).rejects.toThrow('PRIMARY/DATABASE');
});

test('any text gives a value or a problem', () => {
  const field = fc.constantFrom(...[Keyspace, MoveTablesRequest].flatMap(fieldsOf));
  const text = fc.string({ unit: fc.constantFrom(...'a0-=/+:,@[{" '.split(''), 'replica') });
  const isValueOrProblem = (each, typed) => {
    try {
      return valueOf(each, [typed]) !== undefined;
    } catch (error) {
      return error instanceof Problem;
    }
  };
  expect(fc.check(fc.property(field, text, isValueOrProblem), { seed: 1, numRuns: 2000 }).counterexample).toBeNull();
});
