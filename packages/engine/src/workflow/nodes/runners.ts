import type { ActionReply } from '@railswitch/contract';
import { Turns } from '../../async/index.ts';
import { Closed, type Command, obey } from '../actions.ts';
import type { Fleet } from '../../sessions/index.ts';
import { LEASE_MS, type Stored } from '../state/repository.ts';
import { Runner } from '../runner.ts';
import type { Surroundings } from '../surroundings.ts';

/** The runners of this node, and the leases by which it keeps their workflows. */
export class Runners {
  private readonly world: Surroundings;
  private readonly byName = new Map<string, Runner>();
  private readonly claiming = new Turns();
  private stopped = false;

  constructor(world: Surroundings) {
    this.world = world;
  }

  get(name: string): Runner | undefined {
    return this.byName.get(name);
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  start(stored: Stored, fleet?: Fleet): Runner {
    const { name } = stored.record;
    const runner = new Runner(stored, this.world, fleet);
    this.byName.set(name, runner);
    void runner.done.then(() => this.byName.get(name) === runner && this.byName.delete(name));
    if (this.stopped) void runner.stop();
    return runner;
  }

  /** Starts a workflow that no node runs, and hands its runner to `first` before it can end. */
  private claim<T>(name: string, first: (runner: Runner) => T): Promise<{ result: T } | null> {
    const { repository } = this.world;
    return this.claiming.take(async () => {
      const present = this.byName.get(name);
      if (present && !present.closed) return { result: first(present) };
      await present?.done;
      if (this.stopped || (await repository.claim(name)) === null) return null;
      return { result: first(this.start(await repository.load(name))) };
    });
  }

  /** Carries a command out here. Null if another node runs the workflow. */
  async obey(name: string, command: Command): Promise<ActionReply | null> {
    for (;;) {
      try {
        const present = this.byName.get(name);
        await present?.closeIfDeposed();
        if (present && !present.closed) return await obey(present, command);
        return await ((await this.claim(name, (runner) => obey(runner, command)))?.result ?? null);
      } catch (error) {
        if (!(error instanceof Closed)) throw error;
      }
    }
  }

  /** Renews this node's leases, and lets go of what another node has taken meanwhile. */
  async renew(): Promise<void> {
    const { db, node } = this.world.repository;
    const runners = [...this.byName.values()];
    if (runners.length === 0) return;
    const names = runners.map(({ owned }) => owned.name);
    await db
      .updateTable('workflows')
      .set({ lease_until: Date.now() + LEASE_MS })
      .where('name', 'in', names)
      .where('owner', '=', node)
      .execute();
    const rows = await db.selectFrom('workflows').select(['name', 'epoch']).where('name', 'in', names).execute();
    const epochs = new Map(rows.map(({ name, epoch }) => [name, epoch]));
    for (const runner of runners) if (epochs.get(runner.owned.name) !== runner.owned.epoch) runner.depose();
  }

  /** Takes up the workflows that have work to do and no living node. */
  async adopt(): Promise<void> {
    const now = Date.now();
    const rows = await this.world.repository.db
      .selectFrom('workflows')
      .select('name')
      .where((eb) => eb.or([eb('phase', '!=', 'ended'), eb('owner', 'is not', null), eb('due_at', '<=', now)]))
      .$if(this.world.shared, (query) => query.where('lease_until', '<', now))
      .execute();
    for (const { name } of rows) if (!this.byName.has(name)) await this.claim(name, () => {});
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.claiming.take(async () => {});
    await Promise.all([...this.byName.values()].map((runner) => runner.stop()));
  }
}
