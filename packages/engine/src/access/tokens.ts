import { randomBytes } from 'node:crypto';
import { type CreatedToken, type Identity, type NewToken, Problem, type Token } from '@railswitch/contract';
import { insertNew, type Schema, type Store } from '../store/index.ts';
import { hashSecret, newSecret } from './credentials.ts';

/** The identities that no stored token stands behind. No stored token may take their names. */
export const builtIn = {
  adminToken: { name: 'admin-token', role: 'admin', kind: 'token' },
  setup: { name: 'first-sign-in', role: 'admin', kind: 'token' },
} satisfies Record<string, Identity>;

const DAY_MS = 86_400_000;
const LAST_USED_PRECISION_MS = 60_000;

const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString());

const toToken = (row: Schema['tokens']): Token => ({
  id: row.id,
  name: row.name,
  role: row.role,
  createdBy: row.created_by,
  createdAt: new Date(row.created_at).toISOString(),
  expiresAt: iso(row.expires_at),
  lastUsedAt: iso(row.last_used_at),
});

export class Tokens {
  private readonly db: Store['db'];

  constructor(store: Store) {
    this.db = store.db;
  }

  async list(): Promise<Token[]> {
    return (await this.db.selectFrom('tokens').selectAll().orderBy('name').execute()).map(toToken);
  }

  async add({ name, role, expiresInDays }: NewToken, createdBy: string): Promise<CreatedToken> {
    const [token, now] = [newSecret('rs'), Date.now()];
    const row = {
      id: randomBytes(8).toString('hex'),
      hash: hashSecret(token),
      name,
      role,
      created_by: createdBy,
      created_at: now,
      expires_at: expiresInDays === null ? null : now + Math.round(expiresInDays * DAY_MS),
      last_used_at: null,
    };
    const reserved = Object.values(builtIn).some((identity) => identity.name === name);
    if (!reserved && (await insertNew(this.db.insertInto('tokens').values(row)))) return { ...toToken(row), token };
    throw new Problem('already-exists', `There is a token named ${name} already. Choose another name.`);
  }

  async revoke(id: string): Promise<void> {
    const { numDeletedRows } = await this.db.deleteFrom('tokens').where('id', '=', id).executeTakeFirst();
    if (!numDeletedRows)
      throw new Problem('not-found', 'There is no token with that id. List the tokens to see their ids.');
  }

  /** Finds a token that is still valid, and notes its use. */
  async use(by: 'id' | 'hash', value: string): Promise<Token | undefined> {
    const row = await this.db.selectFrom('tokens').selectAll().where(by, '=', value).executeTakeFirst();
    const now = Date.now();
    if (!row || (row.expires_at ?? Infinity) <= now) return undefined;
    if (now - (row.last_used_at ?? 0) > LAST_USED_PRECISION_MS) {
      await this.db.updateTable('tokens').set({ last_used_at: now }).where('id', '=', row.id).execute();
    }
    return toToken(row);
  }
}
