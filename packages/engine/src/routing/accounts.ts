import { Problem, type RouterAccount } from '@railswitch/contract';
import { insertNew, type Store } from '../store/index.ts';

/** The MySQL accounts that may connect through routers. */
export class Accounts {
  constructor(
    private readonly store: Store,
    private readonly changed: () => Promise<void>,
  ) {}

  list(): Promise<{ user: string }[]> {
    return this.store.db.selectFrom('router_users').select('user').orderBy('user').execute();
  }

  async withPasswords(): Promise<RouterAccount[]> {
    const rows = await this.store.db.selectFrom('router_users').selectAll().execute();
    return rows.map(({ user, password }) => ({ user, password: this.store.unseal(password) }));
  }

  /** Routers know the account when this resolves. */
  async save({ user, password }: RouterAccount): Promise<void> {
    const { db } = this.store;
    const sealed = { password: this.store.seal(password) };
    if (!(await insertNew(db.insertInto('router_users').values({ user, ...sealed })))) {
      await db.updateTable('router_users').set(sealed).where('user', '=', user).execute();
    }
    await this.changed();
  }

  async remove(user: string): Promise<void> {
    const removal = this.store.db.deleteFrom('router_users').where('user', '=', user);
    const { numDeletedRows } = await removal.executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) throw new Problem('not-found', `No router account is named ${user}.`);
    await this.changed();
  }
}
