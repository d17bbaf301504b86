import { type Identity, Problem, type SignIn, type Token } from '@railswitch/contract';
import type { Schema, Store } from '../store/index.ts';
import { AuditLog } from './audit-log.ts';
import { hashSecret, newSecret } from './credentials.ts';
import { builtIn, Tokens } from './tokens.ts';
import { Users } from './users.ts';

export type Credential = { token: string } | { session: string };
type Grant = Pick<Schema['sessions'], 'kind' | 'subject'>;

const SESSION_MS = 7 * 86_400_000;
const LINK_MS = 86_400_000;

const tokenIdentity = (token: Token | undefined): Identity | undefined =>
  token && { name: token.name, role: token.role, kind: 'token' };

/** Who someone is. Every answer comes from the store, so a revocation on one node holds on all of them at once. */
export class Access {
  readonly users: Users;
  readonly tokens: Tokens;
  readonly audit: AuditLog;
  private readonly store: Store;
  private readonly adminDigest: string | undefined;

  constructor(store: Store, adminToken?: string) {
    this.users = new Users(store);
    this.tokens = new Tokens(store);
    this.audit = new AuditLog(store);
    this.store = store;
    this.adminDigest = adminToken?.trim() ? store.digest(adminToken.trim()) : undefined;
  }

  async identify(credential: Credential): Promise<Identity | undefined> {
    if ('token' in credential) {
      if (this.store.digest(credential.token) === this.adminDigest) return builtIn.adminToken;
      return tokenIdentity(await this.tokens.use('hash', hashSecret(credential.token)));
    }
    const grant = await this.store.db
      .selectFrom('sessions')
      .selectAll()
      .where('hash', '=', hashSecret(credential.session))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
    return grant && this.holder(grant);
  }

  async signIn(request: SignIn): Promise<{ identity: Identity; session: string; lastsMs: number }> {
    const grant =
      'token' in request ? await this.grantFor(request.token) : await this.grantTo(request.user, request.password);
    const identity = grant && (await this.holder(grant));
    if (!grant || !identity) {
      const detail =
        'token' in request
          ? 'That token or link is wrong, used up or revoked. Ask an admin for a new one.'
          : 'The user name or password is wrong. Try again, or ask an admin to set a new password.';
      throw new Problem('unauthenticated', detail);
    }
    // Nobody can revoke the first link's session, so it ends once an admin no longer needs it.
    if (identity.kind === 'user' && identity.role === 'admin') {
      await this.store.db.deleteFrom('sessions').where('kind', '=', 'setup').execute();
    }
    return { identity, session: await this.issue(grant, SESSION_MS), lastsMs: SESSION_MS };
  }

  async signOut(session: string): Promise<void> {
    await this.store.db.deleteFrom('sessions').where('hash', '=', hashSecret(session)).execute();
  }

  async changePassword(session: string, user: string, current: string, password: string): Promise<void> {
    if (!(await this.users.hasPassword(user, current))) {
      throw new Problem('forbidden', 'The current password is wrong. Try again, or ask an admin to set a new one.');
    }
    await this.users.edit(user, { password }, hashSecret(session));
  }

  /** A token that signs in once, as an admin, while there is no admin to sign in as. */
  async firstSignInToken(): Promise<string | undefined> {
    if (this.adminDigest || (await this.users.hasAdmin())) return undefined;
    return this.issue({ kind: 'link', subject: '' }, LINK_MS);
  }

  private async issue(grant: Grant, lastsMs: number): Promise<string> {
    const [secret, now] = [newSecret('rss'), Date.now()];
    await this.store.db.deleteFrom('sessions').where('expires_at', '<', now).execute();
    await this.store.db
      .insertInto('sessions')
      .values({ ...grant, hash: hashSecret(secret), expires_at: now + lastsMs })
      .execute();
    return secret;
  }

  private async grantTo(user: string, password: string): Promise<Grant | undefined> {
    return (await this.users.hasPassword(user, password)) ? { kind: 'user', subject: user } : undefined;
  }

  private async grantFor(secret: string): Promise<Grant | undefined> {
    if (this.store.digest(secret) === this.adminDigest) return { kind: 'admin-token', subject: this.adminDigest };
    const token = await this.tokens.use('hash', hashSecret(secret));
    if (token) return { kind: 'token', subject: token.id };
    const link = await this.store.db
      .deleteFrom('sessions')
      .where('hash', '=', hashSecret(secret))
      .where('kind', '=', 'link')
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
    return link.numDeletedRows && !(await this.users.hasAdmin()) ? { kind: 'setup', subject: '' } : undefined;
  }

  /** A session lasts no longer, and may do no more, than what it was opened with. */
  private async holder({ kind, subject }: Grant): Promise<Identity | undefined> {
    switch (kind) {
      case 'user': {
        const user = await this.users.find(subject);
        return user && { name: user.name, role: user.role, kind };
      }
      case 'token':
        return tokenIdentity(await this.tokens.use('id', subject));
      case 'admin-token':
        return subject === this.adminDigest ? builtIn.adminToken : undefined;
      case 'setup':
        return builtIn.setup;
      case 'link':
        return undefined;
    }
  }
}
