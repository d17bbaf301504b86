import type { Hold, SeenJoin } from '@railswitch/contract';
import { insertNew, type Store } from '../store/index.ts';
import type { Layer } from './layers.ts';

interface Bodies {
  rules: Layer[];
  holds: (Hold & { until: number })[];
  joins: (SeenJoin & { at: number })[];
  /** Only its version matters: it grows when servers, keyspaces or accounts change. */
  topology: never[];
}
type DocumentName = keyof Bodies;

export interface Document<Name extends DocumentName> {
  version: number;
  body: Bodies[Name][number][];
}

/** Versioned lists in the store, which any node may change. */
export class Documents {
  constructor(private readonly store: Store) {}

  async read<Name extends DocumentName>(name: Name): Promise<Document<Name>> {
    const row = await this.store.db.selectFrom('documents').selectAll().where('name', '=', name).executeTakeFirst();
    return row ? { version: row.version, body: JSON.parse(row.body) } : { version: 0, body: [] };
  }

  /** All from one moment. */
  async versions(): Promise<Record<Exclude<DocumentName, 'joins'>, number>> {
    const rows = await this.store.db.selectFrom('documents').select(['name', 'version']).execute();
    return { rules: 0, holds: 0, topology: 0, ...Object.fromEntries(rows.map((row) => [row.name, row.version])) };
  }

  /** Edits again when another writer came first. An edit that gives nothing changes nothing. */
  async change<Name extends DocumentName>(
    name: Name,
    edit: (body: Document<Name>['body']) => Document<Name>['body'] | undefined,
  ): Promise<void> {
    for (;;) {
      const { version, body } = await this.read(name);
      const edited = edit(body);
      if (!edited || (await this.write(name, version, JSON.stringify(edited)))) return;
    }
  }

  private async write(name: DocumentName, over: number, body: string): Promise<boolean> {
    const { db } = this.store;
    const row = { version: over + 1, body };
    if (over > 0) {
      const update = db.updateTable('documents').set(row).where('name', '=', name).where('version', '=', over);
      return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;
    }
    return insertNew(db.insertInto('documents').values({ name, ...row }));
  }
}
