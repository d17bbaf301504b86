import { type RouterReport, routerSilenceMs } from '@railswitch/contract';
import { Bell, Turns } from '../async/index.ts';
import type { Store } from '../store/index.ts';

export type Standing = Omit<RouterReport, 'joins'>;

const POLL_MS = 3;

/** The routers that have reported lately: this node's from memory, other nodes' through the store. */
export class Roster {
  private readonly here = new Map<string, { standing: Standing; at: number }>();
  private readonly reported = new Bell();
  private readonly writes = new Turns();

  constructor(private readonly store: Store) {}

  async note(standing: Standing): Promise<void> {
    const { id } = standing.status;
    this.here.set(id, { standing, at: Date.now() });
    this.reported.ring();
    if (!this.store.shared) return;
    await this.writes.take(async () => {
      // A newer report makes this one needless. A router that has left is written, or `forget` would not find its row.
      if ((this.here.get(id)?.standing ?? standing) !== standing) return;
      const row = { seen_at: Date.now(), status: JSON.stringify(standing) };
      await this.store.db
        .insertInto('routers')
        .values({ id, ...row })
        .onDuplicateKeyUpdate(row)
        .execute();
    });
  }

  /** Leaves alone a router that has since reported over a new connection, here or at another node. */
  async forget(last: Standing): Promise<void> {
    const { id } = last.status;
    if (this.here.get(id)?.standing !== last) return;
    this.here.delete(id);
    this.reported.ring();
    if (!this.store.shared) return;
    const longSilent = Date.now() - 10 * routerSilenceMs;
    const removal = this.store.db
      .deleteFrom('routers')
      .where((where) => where('status', '=', JSON.stringify(last)).or('seen_at', '<', longSilent));
    await this.writes.take(() => removal.execute());
  }

  async all(): Promise<Standing[]> {
    const since = Date.now() - routerSilenceMs;
    const rows = this.store.shared
      ? await this.store.db.selectFrom('routers').selectAll().where('seen_at', '>', since).execute()
      : [];
    const byId = new Map<string, Standing>(rows.map(({ id, status }) => [id, JSON.parse(status)]));
    for (const [id, { standing, at }] of this.here) if (at > since) byId.set(id, standing);
    return [...byId.values()];
  }

  /** Waits for every router to stand as wanted, and gives those that still do not after `ms`. */
  async stragglers(wanted: (standing: Standing) => boolean, ms: number): Promise<Standing[]> {
    const end = Date.now() + ms;
    for (;;) {
      const nextReport = this.reported.next(POLL_MS);
      const late = (await this.all()).filter((standing) => !wanted(standing));
      if (late.length === 0 || Date.now() >= end) return late;
      await nextReport;
    }
  }
}
