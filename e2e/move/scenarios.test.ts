import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { becomesEqual, dump, place, readyMove } from './harness.ts';

// Each folder's SQL also runs on a twin database that never moves, which says what both sides must hold.
const folder = new URL('scenarios/', import.meta.url);
const read = (name, file) => readFileSync(new URL(`${name}/${file}`, folder), 'utf8');

describe.each([
  ['to another server, then completed', 'b', ['complete']],
  ['within one server, then reversed and aborted', 'a', ['reverse', 'abort']],
])('%s', (_, server, ending) => {
  test.concurrent.for(readdirSync(folder))('%s', async (name, { expect }) => {
    const [source, target, twin] = [await place('a').create(), place(server), await place('a').create()];
    const run = async (side, file) => {
      for (const each of [side, twin]) await each.sql(read(name, file).replaceAll('{database}', each.database));
    };
    const definitions = (side) => Promise.all([side.triggers(), ...tables.map((table) => side.definition(table))]);

    await run(source, 'setup.sql');
    const tables = await twin.tables();
    const options = existsSync(new URL(`${name}/options.json`, folder)) ? JSON.parse(read(name, 'options.json')) : {};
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
