import { executedGtids, type GtidSet, type Session } from '@railswitch/mysql';
import { ease, type Reading, seconds } from './reading.ts';

/** What a primary had committed at a moment by our own clock. */
export interface Mark {
  at: number;
  gtids: GtidSet;
}

const TREND_MS = 1500;
/** A replica that stands still is taken to move at this share of its primary's pace. */
const SLOWEST_PACE = 0.1;

const channelsSql = `SELECT c.service_state = 'ON' AND a.service_state = 'ON', IFNULL(d.desired_delay, 0) * 1000,
    (SELECT MAX(TIMESTAMPDIFF(MICROSECOND, applying_transaction_immediate_commit_timestamp, NOW(6))) / 1000
     FROM performance_schema.replication_applier_status_by_worker w
     WHERE w.channel_name = c.channel_name AND applying_transaction <> '')
  FROM performance_schema.replication_connection_status c
  JOIN performance_schema.replication_applier_status a USING (channel_name)
  LEFT JOIN performance_schema.replication_applier_configuration d USING (channel_name)
  WHERE c.channel_name <> 'group_replication_recovery'`;

/** One replica's lag behind one primary. */
export class ReplicaLag {
  private readonly server: string;
  private share = 1;
  private recent: { at: number; lagMs: number }[] = [];

  constructor(server: string) {
    this.server = server;
  }

  /** `marks` are the primary's, oldest first. */
  async read(session: Session, marks: Mark[], limitMs: number): Promise<Reading> {
    const now = performance.now();
    const [channels, applied] = await Promise.all([session.rows(channelsSql), executedGtids(session)]);
    // With no channel it shares its primary's storage, as some managed readers do, and our writes cannot set it back.
    if (channels.length === 0) return { share: 1, reason: '' };
    if (channels.some(([running]) => running !== '1')) throw new Error('its replication is not running');

    // The applier's own figure misses what has not arrived yet and depends on two clocks, so the marks bound it.
    const had = marks.findLastIndex(({ gtids }) => applied.contains(gtids));
    const [least, most] = [now - (marks[had + 1]?.at ?? now), now - (marks[had]?.at ?? -Infinity)];
    const reported = Math.max(...channels.map(([, , lag]) => Number(lag)));
    const intendedDelay = Math.max(...channels.map(([, delay]) => Number(delay)));
    return this.judge(now, Math.max(0, Math.max(least, Math.min(reported, most)) - intendedDelay), limitMs);
  }

  /**
   * Lag goes on rising after writes have slowed, until the replica gets to where they did. So the share follows the lag
   * that today's backlog will come to at the replica's present pace.
   */
  judge(now: number, lagMs: number, limitMs: number): Reading {
    const sinceLastMs = now - (this.recent.at(-1)?.at ?? now);
    this.recent = [...this.recent.filter(({ at }) => now - at <= TREND_MS), { at: now, lagMs }];
    const [earlier = { at: now, lagMs }] = this.recent;
    const rise = Math.max(0, lagMs - earlier.lagMs) / Math.max(now - earlier.at, 1);
    const expectedMs = lagMs / Math.max(1 - rise, SLOWEST_PACE);
    // A burst shows in the lag only once the replica gets to it, so speed returns slowly while any backlog is left.
    const growth = (sinceLastMs / Math.min(limitMs, 10_000)) * (lagMs < 0.05 * limitMs ? 5 : 1);
    this.share = Math.min(ease(expectedMs, 0.2 * limitMs, 0.7 * limitMs), this.share * (1 + growth));
    const trend = expectedMs > 1.5 * lagMs ? ' and rising' : '';
    return {
      share: lagMs >= limitMs ? 0 : this.share,
      reason: `replica lag on ${this.server} is ${seconds(lagMs)}${trend}, and the limit is ${seconds(limitMs)}`,
    };
  }
}
