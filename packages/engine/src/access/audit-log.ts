import type { AuditEntry, AuditQuery } from '@railswitch/contract';
import type { Store } from '../store/index.ts';

const longestName = 200;

export class AuditLog {
  readonly #db: Store['db'];

  constructor(store: Store) {
    this.#db = store.db;
  }

  /** Gives the entry's id. */
  async record(entry: Omit<AuditEntry, 'id' | 'at'>): Promise<number> {
    const clipped = {
      address: entry.address.slice(0, longestName),
      target: entry.target?.slice(0, longestName) ?? null,
    };
    const { insertId } = await this.#db
      .insertInto('audit_log')
      .values({ ...entry, ...clipped, at: Date.now() })
      .executeTakeFirstOrThrow();
    return Number(insertId);
  }

  async setOutcome(id: number, outcome: string): Promise<void> {
    await this.#db.updateTable('audit_log').set({ outcome }).where('id', '=', id).execute();
  }

  async list({ limit, offset, ...filters }: AuditQuery): Promise<{ items: AuditEntry[]; total: number }> {
    let matching = this.#db.selectFrom('audit_log');
    for (const field of ['actor', 'action', 'target'] as const) {
      if (filters[field]) matching = matching.where(field, '=', filters[field]);
    }
    const rows = await matching.selectAll().orderBy('id', 'desc').limit(limit).offset(offset).execute();
    const { total } = await matching.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return { items: rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() })), total };
  }
}
