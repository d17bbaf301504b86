import { expect, test } from 'vitest';
import { testStore } from '../store/test-stores.ts';
import { Roster } from './roster.ts';

test('a router that leaves right after a report is gone from every node', async () => {
  const store = await testStore('mysql');
  const roster = new Roster(store);
  const [first, last] = [1, 2].map((revision) => ({ status: { id: 'r' }, revision, drained: [] }));
  await roster.note(first);
  await Promise.all([roster.note(last), roster.forget(last)]);
  expect(await new Roster(store).all()).toEqual([]);
});
