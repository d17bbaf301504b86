import {
  type Column,
  columnTypeSql,
  type ForeignKey,
  inBatches,
  type Key,
  keyFromRow,
  keyInSql,
  keySelectSql,
  quoteId,
  quoteTable,
  readTables,
  rowKey,
  type Session,
  type Table,
  type TableName,
} from '@railswitch/mysql';
import { acts, columnsOf, type Interest, overlap } from '../../sync/index.ts';
import { sameTable } from '../shape.ts';

export const BATCH = 1000;
/** InnoDB refuses a cascade through more tables. */
const DEEPEST_CASCADE = 15;
/** MySQL allows a table 64. */
const MOST_INDEXES = 60;

/** Something on which a parent row depends: its own row key, or a foreign key by which a cascade can reach it. */
interface Thread {
  /** The table whose columns hold it. */
  holder: TableName;
  columns: Column[];
  /** Its columns among the witnesses. */
  names: string[];
  key: ForeignKey | null;
  /** Its values that the binlog has named. */
  cut: Set<Key>;
}

export const qualified = (alias: string, names: string[]) => names.map((name) => `${alias}.${quoteId(name)}`);

/**
 * A temporary table of a parent's referenced values, each with all that it depends on. The binlog names only the row at
 * which a cascade starts, and of a minimal image only the row key. These tell which values may have gone with them.
 */
export class Witnesses {
  /** It has the referenced columns under their own names. */
  readonly table: string;
  private readonly parent: Table;
  private readonly referenced: Column[];
  private readonly threads: Thread[] = [];
  /** They are recorded, and nothing has changed since that cannot be traced. */
  complete = false;

  private constructor(parent: Table, referenced: string[], serial: number) {
    this.table = quoteTable({ database: parent.database, table: `_rs_witnesses${serial}` });
    this.parent = parent;
    this.referenced = columnsOf(parent, referenced);
    this.addThread(parent, rowKey(parent)?.columns ?? this.referenced, null);
  }

  static async of(session: Session, parent: Table, referenced: string[], all: ForeignKey[], serial: number) {
    const witnesses = new Witnesses(parent, referenced, serial);
    const cascading = all.filter(({ onDelete, onUpdate }) => acts(onDelete) || acts(onUpdate));
    const tables = [parent];
    for (const table of tables) {
      for (const key of cascading.filter(({ child }) => sameTable(child, table))) {
        if (!tables.some((known) => sameTable(known, key.parent)))
          tables.push(...(await readTables(session, key.parent.database, [key.parent.table])));
        if (tables.some((known) => sameTable(known, key.parent)))
          witnesses.addThread(table, columnsOf(table, key.columns), key);
      }
    }
    return witnesses;
  }

  private addThread(holder: Table, columns: Column[], key: ForeignKey | null): void {
    const names = columns.map((_, at) => `_rs_${this.threads.length}_${at}`);
    this.threads.push({ holder, columns, names, key, cut: new Set() });
  }

  /** The foreign keys that lead further up from a thread. */
  private above({ key }: Thread): Thread[] {
    return key ? this.threads.filter((upper) => upper.key && sameTable(upper.holder, key.parent)) : [];
  }

  interests(): Interest[] {
    return this.threads.map((thread): Interest => {
      const { key, columns, cut } = thread;
      const onRows = (keys: Key[] | null) => {
        this.complete &&= keys !== null;
        for (const each of this.complete ? keys! : []) {
          const parts = each.split(',').slice(0, columns.length);
          if (!parts.includes('NULL')) cut.add(parts.join());
        }
      };
      if (!key) return { table: this.parent, columns: columns.map(({ name }) => name), onRows };
      // A row that is inserted, or given another parent, opens a way for cascades that has not been recorded.
      const upward = new Set(this.above(thread).flatMap((upper) => upper.columns.map(({ name }) => name)));
      const more = [...upward].filter((name) => !overlap([name], key.parentColumns));
      const only = upward.size > 0 ? (['insert', 'update', 'delete'] as const) : (['update', 'delete'] as const);
      return { table: key.parent, columns: [...key.parentColumns, ...more], only: [...only], onRows };
    });
  }

  async recordAll(session: Session): Promise<void> {
    const own = rowKey(this.parent)?.index.parts;
    const definitions = [
      ...this.referenced.map((column) => `${quoteId(column.name)} ${columnTypeSql(column)} NULL`),
      ...this.threads.flatMap(({ columns, names }) =>
        names.map((name, at) => `${name} ${columnTypeSql(columns[at]!)} NULL`),
      ),
      `KEY (${this.referenced.map(({ name }) => quoteId(name)).join()})`,
      ...this.threads.slice(0, MOST_INDEXES).map(({ names, key }) => {
        const parts = names.map((name, at) => (!key && own?.[at]?.prefix ? `${name}(${own[at].prefix})` : name));
        return `KEY (${parts.join()})`;
      }),
    ];
    for (const { cut } of this.threads) cut.clear();
    this.complete = true;
    await session.script([
      `DROP TEMPORARY TABLE IF EXISTS ${this.table}`,
      `CREATE TEMPORARY TABLE ${this.table} (_rs_n BIGINT AUTO_INCREMENT PRIMARY KEY, ${definitions.join()})`,
      this.recordSql('TRUE'),
    ]);
  }

  /** Brings these values' witnesses up to date. */
  async record(session: Session, values: Key[]): Promise<void> {
    const names = this.referenced.map(({ name }) => name);
    await session.script([
      `DELETE FROM ${this.table} WHERE ${keyInSql(qualified(this.table, names), values)}`,
      this.recordSql(keyInSql(qualified('x', names), values)),
    ]);
  }

  /** The values that depend on what the binlog has named since the last call. */
  async doubted(session: Session): Promise<Key[]> {
    const found: Key[][] = [];
    for (const { names, cut } of this.threads) {
      for (const some of inBatches(cut, BATCH)) {
        const select = `SELECT DISTINCT ${keySelectSql(this.referenced)} FROM ${this.table}`;
        const rows = await session.rows(`${select} WHERE ${keyInSql(names, some)}`);
        found.push(rows.map((row) => keyFromRow(this.referenced, row)));
      }
      cut.clear();
    }
    return found.flat();
  }

  /** One statement, so that it sees each row's whole ancestry as it was at one moment. */
  private recordSql(where: string): string {
    const { threads, parent } = this;
    const values = this.referenced.map(({ name }) => name);
    const names = [...values.map((name) => quoteId(name)), ...threads.flatMap((thread) => thread.names)].join();
    // The first branch gives the columns their types, so even its NULLs come from them.
    const cells = (held: Thread[]) =>
      threads.flatMap((thread) =>
        thread.columns.map(({ name }) =>
          held.includes(thread)
            ? `x.${quoteId(name)}`
            : `(SELECT ${quoteId(name)} FROM ${quoteTable(thread.holder)} LIMIT 0)`,
        ),
      );
    const direct = threads.filter(({ holder }) => sameTable(holder, parent));
    const first = `SELECT 0, ${[...qualified('x', values), ...cells(direct)].join()} FROM ${quoteTable(parent)} x WHERE ${where}`;
    const climbs = threads.flatMap((thread) => {
      const [{ key }, above] = [thread, this.above(thread)];
      if (!key || above.length === 0) return [];
      const on = qualified('x', key.parentColumns).map((column, at) => `${column} = d.${thread.names[at]}`);
      return `SELECT d._rs_depth + 1, ${[...qualified('d', values), ...cells(above)].join()}
        FROM _rs_found d JOIN ${quoteTable(key.parent)} x ON ${on.join(' AND ')} WHERE d._rs_depth < ${DEEPEST_CASCADE}`;
    });
    return `INSERT INTO ${this.table} (${names})
      WITH RECURSIVE _rs_found (_rs_depth, ${names}) AS (${[first, ...climbs].join(' UNION ')}) SELECT ${names} FROM _rs_found`;
  }
}
