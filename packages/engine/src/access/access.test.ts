import { afterEach, describe, expect, test, vi } from 'vitest';
import { storeKinds, testStore } from '../store/test-stores.ts';
import { Access } from './access.ts';

const password = 'caf\u00e9 au lait, no sugar';
const day = 86_400_000;

afterEach(() => vi.useRealTimers());

describe.each(storeKinds)('on %s', (kind) => {
  test('a session follows its user, and an admin always remains', async () => {
    const access = new Access(await testStore(kind));
    await Promise.all(['ada', 'bo'].map((name) => access.users.add({ name, password, role: 'admin' })));
    const [one, two] = await Promise.all(
      [password, password.normalize('NFD')].map((typed) => access.signIn({ user: 'ada', password: typed })),
    );
    await expect(access.signIn({ token: one.session })).rejects.toMatchObject({ code: 'unauthenticated' });

    await access.changePassword(one.session, 'ada', password, 'a new password');
    expect(await access.identify({ session: two.session })).toBeUndefined();
    await access.users.edit('ada', { role: 'viewer' });
    expect(await access.identify({ session: one.session })).toEqual({ name: 'ada', role: 'viewer', kind: 'user' });
    await expect(access.users.remove('bo')).rejects.toThrow(/only admin/);

    await access.users.edit('ada', { role: 'admin' });
    const removals = await Promise.allSettled(['ada', 'bo'].map((name) => access.users.remove(name)));
    expect(removals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('a session ends with its token, its time or the admin token that opened it', async () => {
    const store = await testStore(kind);
    const access = new Access(store, 'the admin token');
    const add = (name, expiresInDays) => access.tokens.add({ name, role: 'operator', expiresInDays }, 'ada');
    const [brief, revoked, lasting] = [await add('brief', 1), await add('revoked', null), await add('lasting', null)];
    await expect(add('admin-token', null)).rejects.toMatchObject({ code: 'already-exists' });
    const sessions = await Promise.all(
      [brief, revoked, lasting, { token: 'the admin token' }].map(({ token }) => access.signIn({ token })),
    );
    const roles = (node = access) =>
      Promise.all(sessions.map(async ({ session }) => (await node.identify({ session }))?.role ?? 'none'));

    expect(await roles(new Access(store, 'a rotated token'))).toEqual(['operator', 'operator', 'operator', 'none']);
    await access.tokens.revoke(revoked.id);
    vi.setSystemTime(Date.now() + 2 * day);
    expect(await roles()).toEqual(['none', 'none', 'operator', 'admin']);
    vi.setSystemTime(Date.now() + 6 * day);
    expect(await roles()).toEqual(['none', 'none', 'none', 'none']);
    expect(await access.identify({ token: lasting.token })).toMatchObject({ name: 'lasting' });
  });

  test('the audit log forgets what is over 400 days old', async () => {
    const { audit } = new Access(await testStore(kind));
    for (const action of ['first', 'second', 'third', 'fourth']) {
      await audit.record({ actor: 'ada', address: '', action, target: null, request: null, outcome: 'ok' });
      vi.setSystemTime(Date.now() + 150 * day);
    }
    const { items } = await audit.list({ limit: 10, offset: 0 });
    expect(items.map(({ action }) => action)).toEqual(['fourth', 'third', 'second']);
  });

  test('the first link works once, and only while there is no admin', async () => {
    const access = new Access(await testStore(kind));
    const [token, spare] = [await access.firstSignInToken(), await access.firstSignInToken()];
    expect(await access.identify({ token })).toBeUndefined();
    expect(await access.identify({ session: token })).toBeUndefined();
    const uses = await Promise.allSettled([1, 2, 3].map(() => access.signIn({ token })));
    expect(uses.flatMap(({ value }) => value?.identity.role ?? [])).toEqual(['admin']);

    await access.users.add({ name: 'ada', password, role: 'admin' });
    await expect(access.signIn({ token: spare })).rejects.toMatchObject({ code: 'unauthenticated' });
    expect(await access.firstSignInToken()).toBeUndefined();

    const { session } = uses.find(({ value }) => value).value;
    expect(await access.identify({ session })).toMatchObject({ role: 'admin' });
    await access.signIn({ user: 'ada', password });
    expect(await access.identify({ session })).toBeUndefined();
  });
});
