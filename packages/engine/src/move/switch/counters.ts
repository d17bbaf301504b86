import type { Side } from '@railswitch/contract';
import { type Column, keepFloatDefaults, quoteTable, readAutoIncrements, readTables, groupBy } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { own, type Place } from '../../sync/index.ts';
import { blockStarts, largestId, otherSide } from '../../traffic/index.ts';
import { type MovedTable, type MoveJob, placesOf } from '../facts.ts';
import { readDefinitions } from '../flows.ts';
import type { TableDdl } from '../live-ddl.ts';
import { onShards } from '../spread-work.ts';

interface Counted {
  table: MovedTable;
  column: Column;
  /** What an ALTER must say besides, to change nothing else: on the sides' shards, and by range on each bystander. */
  keeping: string[];
  keepingOn: Map<string, string[]>;
  /** No shard of the new side issues an id below this. */
  floor: bigint;
}

/** Carries auto-increment counters to the side that is about to take writes, so that no id is issued twice. */
export class Counters {
  private readonly job: MoveJob;
  private readonly from: Side;
  private readonly counted: Counted[];

  static async read(job: MoveJob, from: Side): Promise<Counters> {
    const definitions = await readDefinitions(job, job.facts, from);
    const counted: Counted[] = [];
    await job.sessions.use(job.facts[from].shards[0]!.primary, async (session) => {
      for (const table of job.facts.tables) {
        const definition = definitions.get(table.name);
        const column = definition?.columns.find(({ autoIncrement }) => autoIncrement);
        if (!column) continue;
        const keeping = await keepFloatDefaults(session, definition!);
        counted.push({ table, column, keeping, keepingOn: new Map(), floor: 0n });
      }
    });
    // No check has found a bystander's tables to be like the others.
    const byName = new Map(counted.map((each) => [each.table.name, each]));
    await onShards(job, counted.length > 0 ? job.facts.bystanders : [], async (session, { database, range }) => {
      for (const table of await readTables(session, database, names(counted)))
        byName.get(table.table)?.keepingOn.set(range, await keepFloatDefaults(session, table));
    });
    return new Counters(job, from, counted);
  }

  private constructor(job: MoveJob, from: Side, counted: Counted[]) {
    this.job = job;
    this.from = from;
    this.counted = counted;
  }

  /** Called before the pause for all tables, and in it for those written since, most of which then need nothing. */
  async carry(written: (table: string) => boolean, run: (changes: TableDdl[]) => Promise<void>): Promise<void> {
    const { job } = this;
    const { bystanders, [this.from]: from, [otherSide(this.from)]: to } = job.facts;
    const candidates = this.counted.filter(({ table }) => written(table.name));
    const issued = await this.read(placesOf(from.shards, names(candidates)));
    const behind = candidates.filter(({ table, floor }) => highest(issued.get(table.name)) > floor);

    // Routers give each shard an offset by its position, which a reshard changes for bystanders too.
    const present = await this.read(placesOf([...to.shards, ...bystanders], names(behind)));
    const changes = behind.flatMap((counted) => {
      const { table, column, keeping, keepingOn } = counted;
      const shards = present.get(table.name) ?? [];
      const next = highest([...(issued.get(table.name) ?? []), ...shards.slice(to.shards.length)]);
      const spreadOut = shards.length > 1 && table[otherSide(this.from)] !== undefined;
      const starts = spreadOut ? blockStarts(next, shards.length, largestId(column)) : shards.map(() => next);
      counted.floor = starts[0]!;
      return shards.flatMap(({ place, next: now }, at) => {
        const start = starts[at]!;
        const clauses = [
          `AUTO_INCREMENT = ${start}`,
          ...(keepingOn.get(place.range) ?? keeping),
          'ALGORITHM = INPLACE',
        ];
        const sql = own(job.id, `ALTER TABLE ${quoteTable(place)} ${clauses.join(', ')}`);
        // A block must start exactly where it was given, so a counter from an earlier try may go down.
        return now < start || (now > start && start > next) ? [{ place, statements: [sql] }] : [];
      });
    });
    await run(changes);
  }

  /** By table, in the order of the places. */
  private async read(places: Place[]): Promise<Map<string, { place: Place; next: bigint }[]>> {
    const found = new Map<Place, bigint | null | undefined>();
    await settle(
      [...groupBy(places, ({ server }) => server)].map(async ([server, group]) => {
        const counters = await this.job.sessions.use(server, (session) => readAutoIncrements(session, group));
        group.forEach((place, at) => found.set(place, counters[at]));
      }),
    );
    const counters = places.map((place) => ({ place, next: found.get(place) ?? 1n }));
    return groupBy(counters, ({ place }) => place.table);
  }
}

const names = (counted: Counted[]) => counted.map(({ table }) => table.name);
const highest = (counters: { next: bigint }[] = []) =>
  counters.reduce((most, { next }) => (next > most ? next : most), 1n);
