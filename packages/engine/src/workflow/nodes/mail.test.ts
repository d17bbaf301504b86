import { expect, test, vi } from 'vitest';
import { testStore } from '../../store/test-stores.ts';
import { Mail } from './mail.ts';

test('a command that a deposed node takes is carried out by the new owner', async () => {
  const { db } = await testStore('sqlite');
  const repository = { db, column: async (_, column) => (column === 'epoch' ? 2 : Infinity) };
  const node = (reply) => {
    const obey = vi.fn(async () => reply);
    return { obey, mail: new Mail(repository, { names: ['w'], obey }) };
  };
  const [deposed, owner] = [node(null), node({ state: 'ready' })];
  const collectsOne = ({ mail, obey }) =>
    expect.poll(() => mail.collect((error) => expect.fail(error)).then(() => obey.mock.calls.length)).toBe(1);

  const asked = deposed.mail.send('w', { action: 'pause', body: {} });
  await collectsOne(deposed);
  await collectsOne(owner);
  expect(await asked).toEqual({ state: 'ready' });
});
