import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { becomesEqual, dump, halves, keyspace, place, readyMove, readyReshard } from './harness.ts';

// Each folder's SQL also runs on a twin database that never moves, which says what both sides must hold.
const folder = new URL('scenarios/', import.meta.url);
const has = (name, file) => existsSync(new URL(`${name}/${file}`, folder));
const read = (name, file) => readFileSync(new URL(`${name}/${file}`, folder), 'utf8');

async function setUp(name) {
  const [source, twin] = [await place('a').create(), await place('a').create()];
  const run = async (side, file) => {
    for (const each of [side, twin]) await each.sql(read(name, file).replaceAll('{database}', each.database));
  };
  await run(source, 'setup.sql');
  const tables = await twin.tables();
  const definitions = (side) => Promise.all([side.triggers(), ...tables.map((table) => side.definition(table))]);
  const options = has(name, 'options.json') ? JSON.parse(read(name, 'options.json')) : {};
  return { source, twin, run, tables, definitions, options };
}

describe.each([
  ['to another server, then completed', 'b', ['complete']],
  ['within one server, then reversed and aborted', 'a', ['reverse', 'abort']],
])('%s', (_, server, ending) => {
  test.concurrent.for(readdirSync(folder))('%s', async (name, { expect }) => {
    const { source, twin, run, tables, definitions, options } = await setUp(name);
    const target = place(server);
    const move = await readyMove(source, target, { options });
    expect(await dump([target], tables)).toEqual(await dump([twin], tables));

    await run(source, 'during.sql');
    await move.act('switch');
    expect(await dump([target], tables)).toEqual(await dump([twin], tables));
    await run(target, 'after-switch.sql');
    await becomesEqual([source], [twin], tables);

    for (const action of ending) await move.act(action);
    const [live, left] = ending.includes('complete') ? [target, source] : [source, target];
    expect(await definitions(live)).toEqual(await definitions(twin));
    expect(await dump([live], tables)).toEqual(await dump([twin], tables));
    expect(await left.triggers()).toEqual([]);
  });
});

// For the folders that give their tables' sharding keys. The other tables are reference tables.
describe('split, merged again, then reversed and aborted', () => {
  const sharded = readdirSync(folder).filter((name) => has(name, 'shard-keys.json'));
  test.concurrent.for(sharded)('%s', async (name, { expect }) => {
    const { source, twin, run, tables, definitions, options } = await setUp(name);
    const shardKeys = JSON.parse(read(name, 'shard-keys.json'));
    const referenceTables = tables.filter((table) => !Object.hasOwn(shardKeys, table));
    const space = await keyspace([source], { shardKeys, referenceTables });
    async function expectLikeTwin(shards) {
      const spread = Object.keys(shardKeys);
      expect(await dump(shards, spread)).toEqual(await dump([twin], spread));
      for (const shard of shards) {
        expect(await dump([shard], referenceTables)).toEqual(await dump([twin], referenceTables));
        expect(await definitions(shard)).toEqual(await definitions(twin));
      }
    }

    const [shards, whole] = [halves(), place('b')];
    const split = await readyReshard(space, [source], shards, { options });
    await run(source, 'during.sql');
    await split.act('switch');
    await split.act('complete');
    await expectLikeTwin(shards);

    const merge = await readyReshard(space, shards, [whole], { options });
    await merge.act('switch');
    await run(whole, 'after-switch.sql');
    await expectLikeTwin([whole]);
    await merge.act('reverse');
    await merge.act('abort');
    await expectLikeTwin(shards);
  });
});
