import type { Attempt, Blocker, LogEntry, Options, Traffic, WorkflowRequest } from '@railswitch/contract';
import { followingFrom, noFindings } from '../../sync/index.ts';
import type { Change, Job } from '../../kind/index.ts';
import type { Besides, Owned } from '../state/owned.ts';
import { pausePoint } from './pause-points.ts';
import type { WorkflowRecord } from '../state/record.ts';
import type { Surroundings } from '../surroundings.ts';
import { type Fleet, watchedFleet } from '../../sessions/index.ts';

/** One stretch of a workflow's life, with connections of its own. Whatever ends it, the next one starts from the store. */
export class Run implements Job<WorkflowRequest, unknown> {
  readonly owned: Owned;
  readonly world: Surroundings;
  readonly sessions: Fleet;

  /** A given `fleet` has no predecessors to kill: it planned a new workflow, or serves beside the run in progress. */
  constructor(owned: Owned, world: Surroundings, fleet?: Fleet) {
    this.owned = owned;
    this.world = world;
    this.sessions = fleet ?? watchedFleet(this.id, world.registry);
    this.sessions.serve(() => world.repository.confirm(owned.name, owned.epoch), fleet === undefined);
  }

  /** A run that only looks, while the workflow's own goes on. */
  static beside(owned: Owned, world: Surroundings): Run {
    return new Run(owned, world, watchedFleet(`${owned.record.id}:beside`, world.registry));
  }

  get id(): string {
    return this.owned.record.id;
  }
  get name(): string {
    return this.owned.name;
  }
  get request(): WorkflowRequest {
    return this.owned.record.request;
  }
  get options(): Options {
    return this.owned.record.options;
  }
  get facts(): unknown {
    return this.owned.record.facts;
  }
  get traffic(): Traffic {
    return this.owned.record.traffic;
  }
  get registry(): Surroundings['registry'] {
    return this.world.registry;
  }
  get routing(): Surroundings['routing'] {
    return this.world.routing;
  }
  get signal(): AbortSignal {
    return this.sessions.signal;
  }

  update(change: Parameters<Owned['update']>[0], besides: Besides = {}): Promise<void> {
    return this.owned.update(change, { ...besides, unless: this.signal });
  }

  save = ({ facts, traffic, followFrom, retired, outcome }: Change<unknown>): Promise<void> => {
    const change = ({ verification }: WorkflowRecord): Partial<WorkflowRecord> => ({
      ...(facts !== undefined && { facts }),
      ...(traffic && { traffic }),
      ...(retired && { retired }),
      ...(followFrom &&
        verification.state === 'running' && { verification: { ...verification, findings: noFindings() } }),
      ...(outcome && { outcome, endedAt: Date.now(), ending: null, reverting: null, error: null, paused: false }),
      ...(outcome &&
        verification.state === 'running' && {
          verification: { ...verification, state: verification.passed ? 'match' : 'none' },
        }),
    });
    return this.update(change, { checkpoint: outcome ? null : followFrom && followingFrom(followFrom) });
  };

  step = async <T>(name: string, work: () => Promise<T>): Promise<T> => {
    const { owned } = this;
    const begin = performance.now();
    owned.show({ steps: [...owned.live.steps, name] });
    try {
      const result = await work();
      owned.activity.log('info', name, Math.round(performance.now() - begin));
      return result;
    } finally {
      owned.show({ steps: owned.live.steps.filter((each) => each !== name) });
    }
  };

  log = (level: LogEntry['level'], message: string): void => this.owned.activity.log(level, message);
  blockedBy = (blockers: Blocker[]): void => void this.owned.show({ blockers });
  attempted = (attempt: Attempt): void => this.owned.attempted(attempt);
  point = (name: string): Promise<void> => pausePoint(name, this.signal);

  /** Waits until something about the workflow changes, or for `ms`. Rejects when the run ends. */
  async idle(ms: number): Promise<void> {
    this.signal.throwIfAborted();
    await this.owned.changed.next(ms);
    this.signal.throwIfAborted();
  }

  end(reason: Error): void {
    this.sessions.close(reason);
    this.owned.changed.ring();
  }
}
