import type { QueryRate, RouterNews, SeenJoin } from '@railswitch/contract';
import type { Credentials } from '../certificate.ts';
import type { Interruption, Kill, Shared } from '../session/index.ts';

export interface WorkerSettings {
  credentials: Credentials;
  requireTls: boolean;
  maxPacketBytes: number;
  maxReplicaLagSeconds: number;
  /** How many workers the router may have. */
  workers: number;
}

/** A worker's part of the router's report. */
export interface Standing {
  revision: number;
  version: number;
  /** The holds that no work is left under, for now. */
  quiet: string[];
  /** Those of them that are sealed, and so will have none again. */
  drained: string[];
  held: number;
  queries: QueryRate[];
  joins: SeenJoin[];
}

/** What the router asks of a worker, in its own process or in another. */
export interface WorkerCalls {
  receive(news: RouterNews): void;
  seal(hold: string): void;
  /** Asks for a report with new query rates. */
  tick(): Promise<void>;
  interrupt(kill: Kill): Promise<Interruption>;
  /** How long its longest-idle client that could do without the server has been idle; -1 if it has none. */
  idleMs(server: string): Promise<number>;
  spare(server: string): Promise<boolean>;
  close(): Promise<void>;
}

/** What a worker asks of the router. */
export interface RouterCalls extends Shared {
  report(standing: Standing): void;
  left(client: number): void;
}

/** A worker in a process of its own is made by a call, and a client's socket is sent ahead of the call that names it. */
export interface ProcessCalls extends WorkerCalls {
  start(settings: WorkerSettings): void;
  accept(client: number): void;
}
