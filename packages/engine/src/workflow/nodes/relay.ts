import type { Sample } from '@railswitch/contract';
import { toLogEntry } from '../state/repository.ts';
import type { Runners } from './runners.ts';
import type { Surroundings } from '../surroundings.ts';

/** Announces on this node what the store shows of other nodes' workflows. */
export class Relay {
  private readonly world: Surroundings;
  private readonly runners: Runners;
  private revisions: Map<string, number> | undefined;
  private readonly lastIds: Partial<Record<'workflow_log' | 'workflow_samples', number>> = {};

  constructor(world: Surroundings, runners: Runners) {
    this.world = world;
    this.runners = runners;
  }

  async look(): Promise<void> {
    const { repository, emit } = this.world;
    const { db } = repository;
    const foreign = (name: string) => !this.runners.get(name);
    const rows = await db.selectFrom('workflows').select(['name', 'revision']).execute();
    const before = this.revisions;
    this.revisions = new Map(rows.map(({ name, revision }) => [name, revision]));
    for (const name of before?.keys() ?? []) if (!this.revisions.has(name)) emit({ type: 'workflow-removed', name });
    const changed = rows.filter(({ name, revision }) => before && before.get(name) !== revision && foreign(name));
    // Read together, so that one which has been removed meanwhile costs the others no event.
    for (const workflow of changed.length > 0 ? await repository.statuses(changed.map(({ name }) => name)) : [])
      emit({ type: 'workflow', workflow });
    const log = await db
      .selectFrom('workflow_log')
      .selectAll()
      .where('id', '>', await this.after('workflow_log'))
      .orderBy('id')
      .execute();
    for (const row of log) {
      this.lastIds.workflow_log = row.id;
      if (foreign(row.workflow)) emit({ type: 'log', name: row.workflow, entry: toLogEntry(row) });
    }
    const samples = await db
      .selectFrom('workflow_samples')
      .selectAll()
      .where('id', '>', await this.after('workflow_samples'))
      .orderBy('id')
      .execute();
    for (const { id, workflow, sample } of samples) {
      this.lastIds.workflow_samples = id;
      if (foreign(workflow)) emit({ type: 'sample', name: workflow, sample: JSON.parse(sample) as Sample });
    }
  }

  private async after(table: keyof Relay['lastIds']): Promise<number> {
    const latest = () =>
      this.world.repository.db.selectFrom(table).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
    return (this.lastIds[table] ??= (await latest())?.id ?? 0);
  }
}
