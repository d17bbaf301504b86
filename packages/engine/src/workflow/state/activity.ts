import type { Event, LogEntry, Sample } from '@railswitch/contract';
import { sql } from 'kysely';
import { Turns } from '../../async/index.ts';
import type { Repository } from './repository.ts';

const MINUTE = 60_000;
/** Older samples are thinned to one a minute, and dropped after a week. */
const FINE_SAMPLES_MS = 15 * MINUTE;
const SAMPLES_MS = 7 * 24 * 60 * MINUTE;
const MOST_WAITING = 1000;
/** A workflow may retry for ever, so only its latest entries stay. */
const ENTRIES_KEPT = 10_000;

/** A workflow's log and chart samples. They are written in batches, so that no step waits for the store. */
export class Activity {
  private readonly name: string;
  private readonly repository: Repository;
  private readonly emit: (event: Event) => void;
  private readonly turns = new Turns();
  private entries: { at: number; level: LogEntry['level']; message: string; duration_ms: number | null }[] = [];
  private samples: Sample[] = [];
  private thinnedAt = Date.now();
  private entriesUntilTrim = 0;

  constructor(name: string, repository: Repository, emit: (event: Event) => void) {
    this.name = name;
    this.repository = repository;
    this.emit = emit;
  }

  log(level: LogEntry['level'], message: string, durationMs: number | null = null): void {
    if (this.entries.length < MOST_WAITING)
      this.entries.push({ at: Date.now(), level, message, duration_ms: durationMs });
  }

  sample(sample: Sample): void {
    if (this.samples.length < MOST_WAITING) this.samples.push(sample);
    this.emit({ type: 'sample', name: this.name, sample });
  }

  get unsavedSamples(): Sample[] {
    return this.samples;
  }

  flushLog(): Promise<void> {
    return this.turns.take(async () => {
      const { name, repository } = this;
      const entries = this.entries.splice(0);
      if (entries.length === 0) return;
      await repository.db
        .insertInto('workflow_log')
        .values(entries.map((entry) => ({ ...entry, workflow: name })))
        .execute();
      for (const entry of await repository.log(name, { limit: entries.length }))
        this.emit({ type: 'log', name, entry });
      if ((this.entriesUntilTrim -= entries.length) < 0) await this.trimLog();
    });
  }

  private async trimLog(): Promise<void> {
    const { name, repository } = this;
    this.entriesUntilTrim = ENTRIES_KEPT / 10;
    const surplus = await repository.db
      .selectFrom('workflow_log')
      .select('id')
      .where('workflow', '=', name)
      .orderBy('id', 'desc')
      .limit(1)
      .offset(ENTRIES_KEPT)
      .executeTakeFirst();
    if (!surplus) return;
    await repository.db.deleteFrom('workflow_log').where('workflow', '=', name).where('id', '<=', surplus.id).execute();
  }

  async flushSamples(): Promise<void> {
    const { name, repository } = this;
    const rows = this.samples
      .splice(0)
      .map((sample) => ({ workflow: name, at: Date.parse(sample.at), sample: JSON.stringify(sample) }));
    if (rows.length > 0) await repository.db.insertInto('workflow_samples').values(rows).execute();
    const now = Date.now();
    if (now - this.thinnedAt < 5 * MINUTE) return;
    this.thinnedAt = now;
    await repository.db
      .deleteFrom('workflow_samples')
      .where('workflow', '=', name)
      .where('at', '<', now - FINE_SAMPLES_MS)
      .where((eb) => eb.or([eb(sql`at % 60000`, '>=', 1000), eb('at', '<', now - SAMPLES_MS)]))
      .execute();
  }
}
