import {
  type Action,
  type ActionBody,
  type ActionReply,
  type LogEntry,
  type Options,
  type Plan,
  Problem,
  type Sample,
  type Workflow,
  type WorkflowDetail,
  type WorkflowRequest,
} from '@railswitch/contract';
import { sleep } from '../async/index.ts';
import type { Command } from './actions.ts';
import { create, dryRun } from './create.ts';
import { Mail } from './nodes/mail.ts';
import { hasEnded } from './state/record.ts';
import { Relay } from './nodes/relay.ts';
import type { Detail } from './state/repository.ts';
import { Runners } from './nodes/runners.ts';
import type { Surroundings } from './surroundings.ts';
import { aged } from './state/view.ts';

const LEASE_LOOK_MS = 1000;
const MAIL_LOOK_MS = 100;
const RELAY_LOOK_MS = 250;

/** All workflows in the store, whichever node runs them. */
export class Workflows {
  private readonly world: Surroundings;
  private readonly runners: Runners;
  private readonly mail: Mail;
  private readonly closed = new AbortController();
  private readonly loops: Promise<void>[] = [];

  constructor(world: Surroundings) {
    this.world = world;
    this.runners = new Runners(world);
    this.mail = new Mail(world.repository, this.runners);
  }

  /** Resumes what was running, and keeps looking for what is due or has lost its node. */
  async start(): Promise<void> {
    const { world, runners } = this;
    await runners.adopt();
    this.repeat(LEASE_LOOK_MS, () => runners.adopt());
    if (!world.shared) return;
    const relay = new Relay(world, runners);
    await relay.look();
    this.repeat(LEASE_LOOK_MS, () => runners.renew());
    this.repeat(MAIL_LOOK_MS, () => this.mail.collect(world.onError));
    this.repeat(RELAY_LOOK_MS, () => relay.look());
  }

  private repeat(ms: number, work: () => Promise<void>): void {
    const loop = async () => {
      for (let failing = false; ;) {
        await sleep(ms, this.closed.signal);
        try {
          await work();
          failing = false;
        } catch (error) {
          if (!failing) this.world.onError(error);
          failing = true;
        }
      }
    };
    this.loops.push(loop().catch(() => {}));
  }

  async close(): Promise<void> {
    await this.runners.stop();
    this.closed.abort();
    await Promise.all(this.loops);
  }

  plan(request: WorkflowRequest): Promise<Plan> {
    return dryRun(this.world, request);
  }

  async create(request: WorkflowRequest): Promise<Workflow> {
    const { stored, fleet } = await create(this.world, request);
    return this.runners.start(stored, fleet).owned.show();
  }

  /** Newest first. */
  async list(): Promise<Workflow[]> {
    const stored = await this.world.repository.statuses();
    return stored.map((view) => this.runners.get(view.name)?.owned.show() ?? aged(view));
  }

  async get(name: string): Promise<Workflow> {
    return this.runners.get(name)?.owned.show() ?? aged(await this.world.repository.status(name));
  }

  async detail(name: string): Promise<WorkflowDetail> {
    const { repository } = this.world;
    const detail =
      this.runners.get(name)?.owned.detail ?? (JSON.parse(await repository.column(name, 'detail')) as Detail);
    return { ...detail, plan: await repository.plan(name) };
  }

  async log(name: string, page: { after?: number; limit?: number } = {}): Promise<LogEntry[]> {
    await (this.runners.get(name)?.owned.activity.flushLog() ?? this.world.repository.column(name, 'id'));
    return this.world.repository.log(name, page);
  }

  async samples(name: string): Promise<Sample[]> {
    await this.world.repository.column(name, 'id');
    return [
      ...(await this.world.repository.samples(name)),
      ...(this.runners.get(name)?.owned.activity.unsavedSamples ?? []),
    ];
  }

  setOptions(name: string, options: Partial<Options>): Promise<Workflow> {
    return this.command(name, { options });
  }

  act<A extends Action>(name: string, action: A, body: ActionBody<A>): Promise<ActionReply> {
    return this.command(name, { action, body } as Command);
  }

  private async command(name: string, command: Command): Promise<ActionReply> {
    const reply = await this.runners.obey(name, command);
    if (reply) return reply;
    if (!this.world.shared) throw new Problem('unavailable', 'Railswitch is shutting down. Try again when it is back.');
    return this.mail.send(name, command);
  }

  /** Forgets an ended workflow. */
  async remove(name: string): Promise<void> {
    const { repository } = this.world;
    const { record } = await repository.load(name);
    if (!hasEnded(record)) throw new Problem('not-allowed', `${name} has not ended. Complete or abort it first.`);
    if (record.expired !== 'done' && record.retired?.tables.length) {
      throw new Problem(
        'not-allowed',
        `${name} still keeps retired tables. Set retentionHours to 0 to drop them, then remove it.`,
      );
    }
    if (record.expired !== 'done') await this.setOptions(name, { retentionHours: 0 });
    await this.runners.get(name)?.done;
    await repository.remove(name);
    this.world.emit({ type: 'workflow-removed', name });
  }

  /** Withdraws the routing rules that a workflow has left, even one that has been forgotten since. */
  async removeRules(name: string): Promise<void> {
    const { repository, routing } = this.world;
    if (await repository.exists(name)) {
      if (!hasEnded((await repository.load(name)).record)) {
        throw new Problem(
          'not-allowed',
          `${name} has not ended, and its rules say where its traffic goes. Complete or abort it first.`,
        );
      }
    } else {
      const { rules, shardRules } = await routing.current();
      if (![...rules, ...shardRules].some(({ workflow }) => workflow === name)) {
        throw new Problem(
          'not-found',
          `No routing rule belongs to a workflow named ${name}. Each rule names its workflow.`,
        );
      }
    }
    await routing.remove(name);
  }

  /** The ids in the names of what the stored workflows have created in MySQL. */
  async ids(): Promise<Set<string>> {
    return new Set((await this.world.repository.db.selectFrom('workflows').select('id').execute()).map(({ id }) => id));
  }

  /** The workflows that need a server or a keyspace: unended ones, and those with retired tables still to drop. */
  async using(kind: 'server' | 'keyspace', name: string): Promise<string[]> {
    const { repository } = this.world;
    const active = await repository.active();
    const here = ({ server }: { server: string }) => server === name;
    const users =
      kind === 'keyspace'
        ? active.filter(({ claims }) => claims.keyspaces.includes(name))
        : [
            ...active.filter(({ claims }) => claims.tables.some(here)),
            ...(await repository.retaining()).filter(({ retired }) => retired?.tables.some(here)),
          ];
    return users.map((workflow) => workflow.name);
  }
}
