import { GtidSet, type Key, type Session } from '@railswitch/mysql';
import type { Positions } from './follower.ts';
import type { Redefined } from './follow/statements.ts';
import type { CopyMark } from './track.ts';

/** Tells one life of a server from another in which it may have lost commits. */
export interface ServerLife {
  uuid: string;
  /** Epoch seconds; null for a server whose commits survive a crash. */
  startedAt: number | null;
}

/** Where a stream starts again. It is saved only after the rows that it covers. All records are by flow id or server. */
export interface Checkpoint {
  /** For a source, what is applied. For a target, what it had by then, so that lost writes are noticed. */
  positions: Positions;
  /** When the positions were current, in epoch milliseconds. */
  at: number;
  lives: Record<string, ServerLife>;
  /** Null once everything is copied. */
  copy: Record<string, CopyMark> | null;
  /** Index definitions that wait for the end of the copy. */
  deferred: Record<string, { name: string; sql: string }[]>;
  /** Changes from before the positions that are not applied yet. */
  keys: Record<string, Key[]>;
  rescans: string[];
  /** The key's shape, for each table of which a bound or keys are saved. DDL may have changed it since. */
  shapes: Record<string, string>;
}

export const followingFrom = (positions: Positions): Checkpoint => ({
  positions,
  at: Date.now(),
  lives: {},
  copy: null,
  deferred: {},
  keys: {},
  rescans: [],
  shapes: {},
});

/** A checkpoint that gives up on the binlog so far: the stream goes on from now and compares every row instead. */
export const rebased = (checkpoint: Checkpoint): Checkpoint => ({ ...checkpoint, positions: {} });

/** A saved checkpoint from which a stream goes past a statement, and compares the tables that it touched. */
export function past(checkpoint: Checkpoint, { server, gtid, tracks, ddl }: Redefined): Checkpoint {
  // Applying DDL has given these targets all of their source's present indexes.
  const rebuilt = new Set(ddl && !ddl.truncates ? ddl.flows.map(({ id }) => id) : []);
  const position = checkpoint.positions[server];
  return {
    ...checkpoint,
    positions: {
      ...checkpoint.positions,
      ...(position !== undefined && { [server]: GtidSet.parse(position).with(gtid).toString() }),
    },
    deferred: Object.fromEntries(Object.entries(checkpoint.deferred).filter(([id]) => !rebuilt.has(id))),
    rescans: [...new Set([...checkpoint.rescans, ...tracks.map(({ flow }) => flow.id)])],
  };
}

export async function readLife(session: Session): Promise<{ life: ServerLife; executed: GtidSet }> {
  const [row] = await session.rows(
    'SELECT @@sync_binlog = 1 AND @@innodb_flush_log_at_trx_commit = 1, UNIX_TIMESTAMP(), @@GLOBAL.gtid_executed',
  );
  const [durable, now, executed] = row!;
  const uptime = durable === '1' ? null : (await session.rows("SHOW GLOBAL STATUS LIKE 'Uptime'"))[0]![1];
  const startedAt = uptime === null ? null : Number(now) - Number(uptime);
  return { life: { uuid: session.serverUuid, startedAt }, executed: GtidSet.parse(executed!) };
}

export const sameLife = (then: ServerLife, now: ServerLife): boolean =>
  then.uuid === now.uuid && Math.abs((then.startedAt ?? 0) - (now.startedAt ?? 0)) <= 2;
