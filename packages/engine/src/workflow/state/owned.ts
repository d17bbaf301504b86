import type { Attempt, Event, Plan, Workflow } from '@railswitch/contract';
import { Bell, Turns } from '../../async/index.ts';
import type { Checkpoint } from '../../sync/index.ts';
import { Activity } from './activity.ts';
import { type AnyKind, kindOf } from '../kinds.ts';
import { Meter } from './meter.ts';
import { type Claims, type History, type WorkflowRecord, hasEnded, retainedUntil } from './record.ts';
import type { Detail, Phase, Repository, Stored } from './repository.ts';
import type { Situation } from './transitions.ts';
import { type Live, atRest, viewOf } from './view.ts';

const MOST_ATTEMPTS = 20;
const MOST_TIMELINE = 100;

/** What is saved together with a change of the record. */
export interface Besides {
  checkpoint?: Checkpoint | null;
  claims?: Claims;
  plan?: Plan;
  /** The write is dropped if this has aborted by its turn. */
  unless?: AbortSignal;
}

/** A workflow that this node runs: its stored facts, what is known only in memory, and the view that they give. */
export class Owned {
  readonly name: string;
  readonly kind: AnyKind;
  readonly epoch: number;
  readonly live: Live = atRest();
  readonly meter: Meter;
  readonly activity: Activity;
  /** Rung at every change. */
  readonly changed = new Bell();
  record: WorkflowRecord;
  checkpoint: Checkpoint | null;
  claims: Claims;
  private readonly repository: Repository;
  private readonly emit: (event: Event) => void;
  private readonly writes = new Turns();
  private readonly history: History;
  private view: Workflow;
  private savedRevision: number;

  constructor(stored: Stored, repository: Repository, emit: (event: Event) => void) {
    ({
      record: this.record,
      checkpoint: this.checkpoint,
      claims: this.claims,
      status: this.view,
      epoch: this.epoch,
    } = stored);
    this.name = this.record.name;
    this.kind = kindOf(this.record.request);
    this.repository = repository;
    this.emit = emit;
    this.meter = new Meter(stored.detail);
    this.activity = new Activity(this.name, repository, emit);
    this.history = { timeline: stored.detail.timeline, attempts: stored.detail.attempts };
    this.savedRevision = this.view.revision;
  }

  get situation(): Situation {
    return { record: this.record, kind: this.kind, following: this.live.following, attempting: this.live.attempting };
  }

  get unsettled(): boolean {
    return this.kind.unsettled(this.record.facts);
  }

  get detail(): Detail {
    const { lagMs } = this.view;
    return {
      ...this.history,
      tables: this.meter.tables,
      shards: this.meter.shards.map((shard) => ({ ...shard, lagMs })),
    };
  }

  /** Brings the view up to date, and announces it if it differs. */
  show(live: Partial<Live> = {}): Workflow {
    Object.assign(this.live, live);
    const last = this.view;
    const view = viewOf(this.situation, this.live, this.meter, last.revision);
    if (JSON.stringify(view) !== JSON.stringify(last)) {
      this.view = { ...view, revision: Math.max(last.revision + 1, Date.now()) };
      const { timeline } = this.history;
      if (view.state !== timeline.at(-1)?.state) timeline.push({ state: view.state, at: new Date().toISOString() });
      if (timeline.length > MOST_TIMELINE) timeline.splice(MOST_TIMELINE / 2, 1);
      this.emit({ type: 'workflow', workflow: this.view });
    }
    this.changed.ring();
    return this.view;
  }

  attempted(attempt: Attempt): void {
    this.history.attempts = [...this.history.attempts, attempt].slice(-MOST_ATTEMPTS);
    this.savedRevision = 0;
  }

  /** Memory follows the store, never the other way round: nothing acts on a fact that could still be lost. */
  update(
    change: Partial<WorkflowRecord> | ((record: WorkflowRecord) => Partial<WorkflowRecord>),
    besides: Besides = {},
  ) {
    return this.writes.take(async () => {
      besides.unless?.throwIfAborted();
      const { checkpoint, claims, plan } = besides;
      const record = { ...this.record, ...(typeof change === 'function' ? change(this.record) : change) };
      await this.repository.write(this.name, this.epoch, {
        record: JSON.stringify(record),
        phase: this.phaseOf(record),
        due_at: retainedUntil(record),
        ...(checkpoint !== undefined && { checkpoint: checkpoint && JSON.stringify(checkpoint) }),
        ...(claims && { claims: JSON.stringify(claims) }),
        ...(plan && { plan: JSON.stringify(plan) }),
      });
      this.record = record;
      if (checkpoint !== undefined) this.checkpoint = checkpoint;
      if (claims) this.claims = claims;
      this.show();
    });
  }

  private phaseOf(record: WorkflowRecord): Phase {
    if (hasEnded(record) && !this.kind.unsettled(record.facts)) return 'ended';
    if (!record.started) return 'queued';
    return record.copied || record.paused || record.error ? 'running' : 'copying';
  }

  saveCheckpoint(checkpoint: Checkpoint, unless: AbortSignal): Promise<void> {
    return this.writes.take(async () => {
      unless.throwIfAborted();
      await this.repository.write(this.name, this.epoch, { checkpoint: JSON.stringify(checkpoint) });
      this.checkpoint = checkpoint;
    });
  }

  /** Stores the view for other nodes and for the time after this runner; `release` also gives the workflow up. */
  saveView(release = false): Promise<void> {
    return this.writes.take(async () => {
      const { view } = this;
      if (view.revision === this.savedRevision && !release) return;
      await this.repository.write(this.name, this.epoch, {
        status: JSON.stringify(view),
        detail: JSON.stringify(this.detail),
        revision: view.revision,
        ...(release && { owner: null, lease_until: 0 }),
      });
      this.savedRevision = view.revision;
    });
  }

  /** Reads the facts again, for a write whose reply was lost may have happened. */
  reload(): Promise<void> {
    return this.writes.take(async () => {
      ({
        record: this.record,
        checkpoint: this.checkpoint,
        claims: this.claims,
      } = await this.repository.load(this.name));
    });
  }
}
