import {
  type Key,
  type Operation,
  type Session,
  type TableName,
  type Watch,
  binlogEnd,
  executedGtids,
  readTableId,
  readTables,
  statementEffect,
} from '@railswitch/mysql';
import { columnsOf } from '../cascade/links.ts';
import type { Host } from '../host.ts';
import { ownerOf } from '../own.ts';
import { type Collected, Collector } from './collector.ts';
import { Reach } from './reach.ts';

/** Asks for the values that some columns have before and after each logged change of a table's rows. */
export interface Interest {
  table: TableName;
  /** With none, the rows go unnamed. */
  columns: string[];
  /** Narrows it to these operations, and to the updates that change the columns. */
  only?: Operation[];
  /** Null stands for rows that cannot be named. */
  onRows(keys: Key[] | null): void;
}

async function watchesFor(session: Session, interests: Interest[]): Promise<Map<Watch, Interest>> {
  const watches = new Map<Watch, Interest>();
  for (const interest of interests) {
    const [table] = await readTables(session, interest.table.database, [interest.table.table]);
    // The collector keeps operations apart only for a watch of this kind.
    const onlyWhenChanged = interest.only !== undefined;
    if (table) watches.set({ table, columns: columnsOf(table, interest.columns), onlyWhenChanged }, interest);
  }
  return watches;
}

function tell(interest: Interest, change: Extract<Collected, { watch: Watch }>): void {
  if ('operation' in change && interest.only?.includes(change.operation) === false) return;
  interest.onRows(change.type === 'keys' && interest.columns.length > 0 ? change.keys : null);
}

/** Tells of the changes on a server from the moment at which it is opened, also in tables that no flow copies. */
export class Tap {
  private readonly interests: Map<Watch, Interest>;
  private readonly collector: Collector;
  private unsettled: Collected[] = [];

  private constructor(interests: Map<Watch, Interest>, collector: Collector) {
    this.interests = interests;
    this.collector = collector;
  }

  static open(host: Host, server: string, interests: Interest[]): Promise<Tap> {
    return host.sessions.use(server, async (session) => {
      const [from, tableId] = await Promise.all([executedGtids(session), readTableId(session)]);
      const byWatch = await watchesFor(session, interests);
      const watches = [...byWatch.keys()];
      const tables = watches.map(({ table }) => table);
      const reach = await Reach.read(session, tables);
      const heeds = (sql: string, database: string) => {
        const effect = statementEffect(sql, database);
        if (effect.type === 'dml') return reach.isMentioned(effect.names, database);
        if (effect.type === 'harmless' || ownerOf(sql) === host.id) return false;
        return effect.tables.some((named) => tables.some((table) => tableId(table) === tableId(named)));
      };
      // A reader's failure shows when it is next waited for.
      const quiet = { onChange() {}, onError() {} };
      return new Tap(byWatch, new Collector({ hub: await host.hub(server), from, watches, heeds, ...quiet }));
    });
  }

  /**
   * Tells what has been logged by now, or as much as fits in memory, and says whether that was all. A change that may
   * not be visible yet is told again the next time.
   */
  async drain(session: Session): Promise<boolean> {
    const visible = await executedGtids(session);
    const all = await this.collector.gather(visible, await binlogEnd(session));
    const changes = this.unsettled.concat(this.collector.take());
    this.unsettled = changes.filter(({ gtid }) => !visible.has(gtid));
    for (const change of changes) {
      if ('watch' in change) tell(this.interests.get(change.watch)!, change);
      else for (const interest of this.interests.values()) interest.onRows(null);
    }
    return all;
  }

  close(): void {
    this.collector.close();
  }
}
