import {
  type ForeignKey,
  type Key,
  type Session,
  type TableId,
  type TableName,
  type Watch,
  binlogEnd,
  executedGtids,
  readForeignKeys,
  readTableId,
  readTables,
  statementEffect,
} from '@railswitch/mysql';
import { acts, carriesOn, columnsOf, overlap } from '../cascade/links.ts';
import type { Host } from '../host.ts';
import { ownerOf } from '../own.ts';
import { type Collected, Collector } from './collector.ts';
import { Reach } from './reach.ts';

/** Asks about the rows of a table that gain, or that lose, their values in some columns. */
export interface Interest {
  table: TableName;
  columns: string[];
  values: 'gained' | 'lost';
  /** The columns by which to name those rows. With none, they go unnamed. */
  namedBy: string[];
  /** Null stands for rows that cannot be named. */
  onRows(keys: Key[] | null): void;
}

/** The foreign keys whose cascades, which are not logged, can do what the interest asks about. */
function cascadesTo({ table, columns, values }: Interest, all: ForeignKey[], tableId: TableId): Set<ForeignKey> {
  const of = (child: TableName) => all.filter((key) => tableId(key.child) === tableId(child));
  const found = new Set(
    of(table).filter(({ onDelete, onUpdate, columns: own }) =>
      overlap(own, columns) ? acts(onUpdate) || acts(onDelete) : values === 'lost' && onDelete === 'CASCADE',
    ),
  );
  for (const lower of found) for (const upper of of(lower.parent)) if (carriesOn(upper, lower)) found.add(upper);
  return found;
}

type Listener = (change: Extract<Collected, { watch: Watch }>) => void;

async function listenersFor(session: Session, interests: Interest[], tableId: TableId) {
  const foreignKeys = await readForeignKeys(session);
  const listeners = new Map<Watch, Listener>();
  const listen = async (name: TableName, columns: string[], onlyWhenChanged: boolean, listener: Listener) => {
    const [table] = await readTables(session, name.database, [name.table]);
    if (table) listeners.set({ table, columns: columnsOf(table, columns), onlyWhenChanged }, listener);
  };
  for (const interest of interests) {
    const { table, values, namedBy } = interest;
    await listen(table, namedBy, values === 'lost', (change) => {
      if ('operation' in change && change.operation === (values === 'lost' ? 'insert' : 'delete')) return;
      interest.onRows(change.type === 'keys' && namedBy.length > 0 ? change.keys : null);
    });
    for (const { parent, parentColumns, onDelete, onUpdate } of cascadesTo(interest, foreignKeys, tableId)) {
      const cascades = { insert: false, update: acts(onUpdate), delete: acts(onDelete) };
      await listen(parent, parentColumns, true, (change) => {
        if (!('operation' in change) || cascades[change.operation]) interest.onRows(null);
      });
    }
  }
  return listeners;
}

/** Tells of the changes on a server from the moment at which it is opened, also in tables that no flow copies. */
export class Tap {
  private readonly interests: Interest[];
  private readonly listeners: Map<Watch, Listener>;
  private readonly collector: Collector;
  private unsettled: Collected[] = [];

  private constructor(interests: Interest[], listeners: Map<Watch, Listener>, collector: Collector) {
    this.interests = interests;
    this.listeners = listeners;
    this.collector = collector;
  }

  static open(host: Host, server: string, interests: Interest[]): Promise<Tap> {
    return host.sessions.use(server, async (session) => {
      const [from, tableId] = await Promise.all([executedGtids(session), readTableId(session)]);
      const listeners = await listenersFor(session, interests, tableId);
      const watches = [...listeners.keys()];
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
      return new Tap(
        interests,
        listeners,
        new Collector({ hub: await host.hub(server), from, watches, heeds, ...quiet }),
      );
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
      if ('watch' in change) this.listeners.get(change.watch)!(change);
      else for (const interest of this.interests) interest.onRows(null);
    }
    return all;
  }

  close(): void {
    this.collector.close();
  }
}
