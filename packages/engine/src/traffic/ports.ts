import type { Side, Traffic } from '@railswitch/contract';
import type { Positions } from '../sync/index.ts';
import type { TrafficPoint } from './points.ts';

/** What is durable about a switch. `traffic.primary` alone decides which side recovery opens. */
interface Journal {
  traffic: Traffic;
  /** Grows with every attempt and every recovery. A fence ignores whatever reaches it late from an earlier turn. */
  turn: number;
  /** Fences, guards or routing rules may not match `traffic` yet. */
  switching: boolean;
}

/** One side's fence on one server. */
export interface Fence {
  /** Repeatable. Waits for a hold on this fence to end. */
  open(turn: number): Promise<void>;
  /** Opens the connection for a hold, so that the pause does not pay for it. */
  connect(): Promise<FenceHold>;
}

export interface FenceHold {
  /** Waits out open writers and holds new ones by an uncommitted change. Rejects if a later turn has reached the fence. */
  begin(change: 'open' | 'close', turn: number, withinMs: number): Promise<void>;
  commit(): Promise<unknown>;
  /** Ends the connection, which undoes a hold that was not committed. Repeatable, and never rejects. */
  end(): Promise<void>;
}

/** All that the switch protocol touches. Any call may fail before or after it has had its effect. */
export interface Ports {
  journal(): Journal;
  /** Rejects if another node owns the workflow. With `followFrom`, the stream turns round in the same write. */
  save(journal: Journal, followFrom?: Positions): Promise<void>;
  fences(side: Side): Fence[];
  /** Puts guards on both sides, and keeps their own triggers from firing for our writes. */
  guard(): Promise<void>;
  /** Takes the guards off the side that takes writes. They are harmless there, so it may leave some for later. */
  unguard(): Promise<void>;
  /** Points routing rules at the sides in the journal. */
  publish(): Promise<void>;
  /** Lets only the side that takes writes run its scheduled events. */
  moveEvents(): Promise<void>;
  point(name: TrafficPoint): Promise<void>;
}

/** What the pause needs besides. The stream is held while these are used. */
export interface PausePorts {
  holdRouters(withinMs: number): Promise<{ release(): void }>;
  sync(signal: AbortSignal): Promise<void>;
  carryCounters(signal: AbortSignal): Promise<void>;
  stop(): void;
  positions(side: Side): Promise<Positions>;
}
