import { type NewUser, Problem, type User, type UserChange } from '@railswitch/contract';
import type { Kysely } from 'kysely';
import { insertNew, type Schema, type Store } from '../store/index.ts';
import { hashPassword, passwordMatches } from './credentials.ts';

type Row = Schema['users'];

const toUser = ({ name, role, created_at }: Row): User => ({
  name,
  role,
  createdAt: new Date(created_at).toISOString(),
});

const findRow = (db: Kysely<Schema>, name: string) =>
  db.selectFrom('users').selectAll().where('name', '=', name).executeTakeFirst();

const sessionsOf = (db: Kysely<Schema>, name: string) =>
  db.deleteFrom('sessions').where('kind', '=', 'user').where('subject', '=', name);

const admins = (db: Kysely<Schema>) =>
  db.selectFrom('users').select('name').where('role', '=', 'admin').limit(2).execute();

/** Gives the user, unless the change would leave no admin. */
async function changeable(db: Kysely<Schema>, name: string, losesAdmin: boolean): Promise<Row> {
  const row = await findRow(db, name);
  if (!row) throw new Problem('not-found', `There is no user named ${name}. List the users to see their names.`);
  if (losesAdmin && row.role === 'admin' && (await admins(db)).length === 1) {
    throw new Problem('in-use', `${name} is the only admin. Make another user an admin first.`);
  }
  return row;
}

export class Users {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  async list(): Promise<User[]> {
    return (await this.store.db.selectFrom('users').selectAll().orderBy('name').execute()).map(toUser);
  }

  async find(name: string): Promise<User | undefined> {
    const row = await findRow(this.store.db, name);
    return row && toUser(row);
  }

  async hasAdmin(): Promise<boolean> {
    return (await admins(this.store.db)).length > 0;
  }

  async hasPassword(name: string, password: string): Promise<boolean> {
    return passwordMatches(password, (await findRow(this.store.db, name))?.password_hash);
  }

  async add({ name, role, password }: NewUser): Promise<User> {
    const row = { name, role, password_hash: await hashPassword(password), created_at: Date.now() };
    if (await insertNew(this.store.db.insertInto('users').values(row))) return toUser(row);
    throw new Problem(
      'already-exists',
      `There is a user named ${name} already. Choose another name, or edit that user.`,
    );
  }

  /** A new password ends the user's sessions, but for the one whose hash is `keepSession`. */
  async edit(name: string, { role, password }: UserChange, keepSession = ''): Promise<User> {
    const hash = password === undefined ? undefined : await hashPassword(password);
    return this.store.exclusive(async (db) => {
      const before = await changeable(db, name, role !== undefined && role !== 'admin');
      const change = { role: role ?? before.role, password_hash: hash ?? before.password_hash };
      await db.updateTable('users').set(change).where('name', '=', name).execute();
      if (hash) await sessionsOf(db, name).where('hash', '!=', keepSession).execute();
      return toUser({ ...before, ...change });
    });
  }

  remove(name: string): Promise<void> {
    return this.store.exclusive(async (db) => {
      await changeable(db, name, true);
      await db.deleteFrom('users').where('name', '=', name).execute();
      await sessionsOf(db, name).execute();
    });
  }
}
