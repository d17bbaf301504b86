import type { AuditEntry, AuditQuery } from '@railswitch/contract';
import type { Store } from '../store/index.ts';

const LONGEST_NAME = 200;
/** A yearly audit finds its whole year. There is no limit by number, under which a flood would push entries out. */
const KEPT_MS = 400 * 86_400_000;
const PRUNED_AT_ONCE = 1000;

export class AuditLog {
  private readonly db: Store['db'];

  constructor(store: Store) {
    this.db = store.db;
  }

  /** Gives the entry's id. */
  async record(entry: Omit<AuditEntry, 'id' | 'at'>): Promise<number> {
    await this.prune();
    const clipped = {
      address: entry.address.slice(0, LONGEST_NAME),
      target: entry.target?.slice(0, LONGEST_NAME) ?? null,
    };
    const { insertId } = await this.db
      .insertInto('audit_log')
      .values({ ...entry, ...clipped, at: Date.now() })
      .executeTakeFirstOrThrow();
    return Number(insertId);
  }

  async setOutcome(id: number, outcome: string): Promise<void> {
    await this.db.updateTable('audit_log').set({ outcome }).where('id', '=', id).execute();
  }

  async list({ limit, offset, ...filters }: AuditQuery): Promise<{ items: AuditEntry[]; total: number }> {
    let matching = this.db.selectFrom('audit_log');
    for (const field of ['actor', 'action', 'target'] as const) {
      if (filters[field]) matching = matching.where(field, '=', filters[field]);
    }
    const rows = await matching.selectAll().orderBy('id', 'desc').limit(limit).offset(offset).execute();
    const { total } = await matching.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return { items: rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() })), total };
  }

  /** Ids grow with time, so the first entry tells whether any is due, and no scan is needed. */
  private async prune(): Promise<void> {
    const due = Date.now() - KEPT_MS;
    const first = await this.db.selectFrom('audit_log').select(['id', 'at']).orderBy('id').limit(1).executeTakeFirst();
    if (!first || first.at >= due) return;
    await this.db
      .deleteFrom('audit_log')
      .where('id', '<', first.id + PRUNED_AT_ONCE)
      .where('at', '<', due)
      .execute();
  }
}
