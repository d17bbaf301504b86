import { type Session, keyFromRow, keyInSql, keySelectSql, quoteId, quoteTable, inBatches } from '@railswitch/mysql';
import { MOST_KEYS } from '../follow/collector.ts';
import type { Host } from '../host.ts';
import { Lane } from '../lane.ts';
import { type Link, type Touched, columnsOf, overlap, touch } from './links.ts';

/**
 * Traces cascades through tables of which we have no copy. The rows that they deleted there are gone, but a snapshot
 * from the start of the window before still has them. Rows that came after that snapshot were logged.
 */
export class Hindsight {
  private readonly server: string;
  private readonly lanes: Lane[];
  private hasPast = false;

  private constructor(server: string, lanes: Lane[]) {
    this.server = server;
    this.lanes = lanes;
  }

  static async open(host: Host, server: string): Promise<Hindsight> {
    return new Hindsight(server, await Lane.openSome(host.sessions, { read: [server], write: [], local: false }, 2, 2));
  }

  /** Comes before a window reads anything. One that was cut short has left its snapshot open. */
  async mark(): Promise<void> {
    await this.lanes[1]!.release();
    await this.lanes[1]!.snapshot(this.server);
  }

  /** Comes when that window is applied. */
  async advance(): Promise<void> {
    await this.lanes[0]!.release();
    this.lanes.reverse();
    this.hasPast = true;
  }

  /** The values of the next links down that a link's values lead to, or null where they cannot be named. */
  async trace(link: Link, values: string[]): Promise<Touched | null> {
    const { key } = link;
    if (!this.hasPast || link.onward!.some((lower) => overlap(key.columns, lower.key.parentColumns))) return null;
    const past: Session = this.lanes[0]!.reader(this.server);
    const next: Touched = new Map();
    const names = key.columns.map((name) => quoteId(name));
    for (const lower of link.onward!) {
      const columns = columnsOf(lower.parentTable, lower.key.parentColumns);
      for (const some of inBatches(values, 1000)) {
        const from = `FROM ${quoteTable(key.child)} WHERE ${keyInSql(names, some)} LIMIT ${MOST_KEYS}`;
        const rows = await past.rows(`SELECT ${keySelectSql(columns)} ${from}`);
        touch(
          next,
          lower,
          rows.map((row) => keyFromRow(columns, row)),
        );
        if (Math.max(rows.length, next.get(lower)?.size ?? 0) >= MOST_KEYS) return null;
      }
    }
    return next;
  }

  close(): void {
    for (const lane of this.lanes) lane.close();
  }
}
