import type {
  ActionBody,
  Attempt,
  Blocker,
  Keyspace,
  Options,
  Plan,
  Role,
  Side,
  Traffic,
  WorkflowRequest,
} from '@railswitch/contract';
import type { TableName } from '@railswitch/mysql';
import type { Registry } from '../registry/index.ts';
import type { RoutingTable } from '../routing/index.ts';
import type { Sessions } from '../sessions/index.ts';
import type { Flow, Follower, Positions, Running, SourceDdl } from '../sync/index.ts';

export interface ServerTable extends TableName {
  server: string;
}

/** What a kind has while it plans, before the workflow exists. */
export interface Context {
  /** Eight random hex digits, for the names of what the workflow creates in MySQL. */
  readonly id: string;
  readonly name: string;
  /** Read at each use: options change while a workflow runs. */
  readonly options: Options;
  readonly sessions: Sessions;
  readonly registry: Registry;
  readonly routing: RoutingTable;
}

export interface Planned<Facts> {
  facts: Facts;
  plan: Plan;
  /** The tables that no other workflow may work on meanwhile. */
  claims: ServerTable[];
  /** The keyspaces that cannot be removed meanwhile. */
  keyspaces: Keyspace['name'][];
}

/** Saved in one write, or not at all. */
export interface Change<Facts> {
  facts?: Facts;
  traffic?: Traffic;
  /**
   * Starts the stream afresh, with the flows that the kind then gives: with everything counted as copied and verified,
   * following from these source positions.
   */
  followFrom?: Positions;
  /** Tables to drop once the retention time is over, with any databases that are empty afterwards. */
  retired?: { tables: ServerTable[]; databases?: { server: string; database: string }[] };
  outcome?: 'completed' | 'aborted' | 'reverted';
}

/** What a kind has while its workflow runs. */
export interface Job<Request, Facts> extends Context, Running {
  readonly request: Request;
  /** The kind's own durable state, as JSON. */
  readonly facts: Facts;
  readonly traffic: Traffic;
  /** Durable when it resolves. Rejects if another node owns the workflow. */
  save(change: Change<Facts>): Promise<void>;
  /** Shows who holds the workflow up; an empty list clears it. */
  blockedBy(blockers: Blocker[]): void;
  attempted(attempt: Attempt): void;
}

/**
 * A kind of workflow: its plan and its way of switching. The runner never calls two of these at once. Each may be cut
 * short at any line, after which `recover` runs. An action that gives up and leaves things as they were throws a
 * `threshold-exceeded`, `blocked` or `preflight-failed` problem, and the workflow stays ready.
 */
export interface Kind<Request extends WorkflowRequest, Facts> {
  /** Preflight. Leaves nothing behind. `inspectData` asks for the slower search for risks that a dry run does. */
  plan(request: Request, context: Context, inspectData: boolean): Promise<Planned<Facts>>;
  /** Creates the empty targets. Repeated until it has once finished. */
  prepare(job: Job<Request, Facts>): Promise<void>;
  /** Runs between the copy and the first verification, until it has once finished. */
  copied?(job: Job<Request, Facts>): Promise<{ flowsChanged: boolean }>;
  /** What the stream moves now. With none, the workflow is ready at once. */
  flows(job: Job<Request, Facts>): Promise<Flow[]>;
  /** Runs first in every run: rolls an interrupted action back or forward. */
  recover(job: Job<Request, Facts>): Promise<void>;
  /** Whether the facts hold an action that `recover` has yet to settle. */
  unsettled(facts: Facts): boolean;
  /** Removes all that the workflow made, and saves the outcome. No stream runs. */
  abort(job: Job<Request, Facts>, body: ActionBody<'abort'>): Promise<void>;
  /** Removes what an ended workflow kept for its retention time, other than its retired tables. */
  expire?(job: Job<Request, Facts>): Promise<void>;
}

export interface CutOverKind<Request extends WorkflowRequest, Facts> extends Kind<Request, Facts> {
  /** One attempt, forward or after `beginRevert`. Saves the outcome when it succeeds. */
  cutOver(job: Job<Request, Facts>, stream: Follower, force: boolean): Promise<void>;
  /** Why a completed workflow cannot be reverted, if there is a reason. */
  revertRefusal(facts: Facts): string | null;
  /**
   * Turns the facts round, so that `flows` and `cutOver` lead back. Gives the positions to follow from, or null when
   * the flows must be copied afresh. Repeatable.
   */
  beginRevert(job: Job<Request, Facts>): Promise<Positions | null>;
  /** Gives a revert up; a later one starts again from the same point. */
  cancelRevert(job: Job<Request, Facts>): Promise<void>;
}

export interface SwitchRequest {
  /** Only roles that are not yet on that side. */
  roles: Role[];
  to: Side;
  force: boolean;
}

export interface TrafficKind<Request extends WorkflowRequest, Facts> extends Kind<Request, Facts> {
  /** Runs the checks of a switch and lists its steps, changing nothing. */
  rehearse(job: Job<Request, Facts>, request: SwitchRequest): Promise<{ steps: string[]; warnings: string[] }>;
  switch(job: Job<Request, Facts>, stream: Follower, request: SwitchRequest): Promise<void>;
  /** Retires the sources and saves the outcome. No stream runs. */
  complete(job: Job<Request, Facts>, body: ActionBody<'complete'>): Promise<void>;
  /** Makes the targets' definitions match again after DDL on a source. Repeatable. The stream then rescans the rows. */
  applyDdl(job: Job<Request, Facts>, ddl: SourceDdl): Promise<void>;
}
