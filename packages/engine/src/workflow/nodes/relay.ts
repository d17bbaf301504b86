import type { Sample } from '@railswitch/contract';
import type { Selectable } from 'kysely';
import type { Schema } from '../../store/index.ts';
import { toLogEntry } from '../state/repository.ts';
import type { Runners } from './runners.ts';
import type { Surroundings } from '../surroundings.ts';

type Appended = 'workflow_log' | 'workflow_samples';

/** Announces on this node what the store shows of other nodes' workflows. */
export class Relay {
  private readonly world: Surroundings;
  private readonly runners: Runners;
  private revisions: Map<string, number> | undefined;
  private readonly lastIds: Partial<Record<Appended, number>> = {};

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
    for (const row of await this.newRows('workflow_log'))
      if (foreign(row.workflow)) emit({ type: 'log', name: row.workflow, entry: toLogEntry(row) });
    for (const { workflow, sample } of await this.newRows('workflow_samples'))
      if (foreign(workflow)) emit({ type: 'sample', name: workflow, sample: JSON.parse(sample) as Sample });
  }

  /** The rows added since the last look. The first look only finds where the table ends. */
  private async newRows<Table extends Appended>(table: Table): Promise<Selectable<Schema[Table]>[]> {
    const rows = this.world.repository.db.selectFrom<Appended>(table);
    this.lastIds[table] ??= (await rows.select('id').orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
    const added = await rows.selectAll().where('id', '>', this.lastIds[table]).orderBy('id').execute();
    this.lastIds[table] = added.at(-1)?.id ?? this.lastIds[table];
    return added as Selectable<Schema[Table]>[];
  }
}
