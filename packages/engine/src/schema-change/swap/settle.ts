import { quoteText, readForeignKeys, type Session, type TableName } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { type ChangeJob, placeOf, type Role, sideDatabase } from '../facts.ts';
import { unequip } from '../shadows.ts';
import { pendingSwaps, type Swap, swapsOf } from '../steps.ts';
import { dropDatabaseSql, scratchDatabase } from '../twins.ts';
import { alterLive } from './alter-live.ts';
import { dropHiddenKey } from './drop-hidden-key.ts';
import { instantProgress } from './instant.ts';
import { addRelationsSql, type BothRelations, missingRelations } from './relations.ts';
import { clearSidings, dropStopSql, leftStops } from './stops.ts';
import { readLiveShapes } from './survey.ts';

type Outcome = 'untouched' | 'begun' | 'swapped';

async function exists(session: Session, { database, table }: TableName): Promise<boolean> {
  const where = `TABLE_SCHEMA = ${quoteText(database)} AND TABLE_NAME = ${quoteText(table)}`;
  return (await session.value(`SELECT 1 FROM information_schema.TABLES WHERE ${where}`)) !== null;
}

/** How far a server's cut-over came, by its catalog. The RENAME is atomic and comes after any instant ALTERs. */
async function outcomeOf(session: Session, swaps: Swap[]): Promise<Outcome> {
  const renamed = swaps.filter(({ instant }) => !instant);
  const witness = renamed.find(({ from }) => from) ?? renamed[0];
  if (witness && (await exists(session, witness.from ? witness.leaving : witness.arriving)) === Boolean(witness.from))
    return 'swapped';
  const altered = swaps.filter(({ instant }) => instant);
  if (altered.length === 0) return 'untouched';
  const shapes = await readLiveShapes(session, altered, await readForeignKeys(session));
  const progress = altered.map((swap) => instantProgress(swap, shapes.get(swap)) ?? 0);
  if (progress.every((done) => done === 0)) return 'untouched';
  return !witness && altered.every((swap, at) => progress[at] === swap.instant?.length) ? 'swapped' : 'begun';
}

/** The outcome of a cut-over that may have been cut short, and the statements that make its relations whole. */
export async function assess(job: ChangeJob, session: Session, swaps: Swap[], relations: BothRelations) {
  await clearSidings(job.id, session, swaps, relations);
  const outcome = await outcomeOf(session, swaps);
  const missing = await missingRelations(session, outcome === 'swapped' ? relations.wanted : relations.current);
  const tables = [...missing.foreignKeys.flatMap(({ child, parent }) => [child, parent]), ...missing.triggers];
  const stops = await leftStops(job.id, session, swaps, relations);
  const repairs = [...addRelationsSql(job.id, missing), ...stops.map(dropStopSql)];
  return { outcome, tables: [...tables, ...stops], repairs };
}

/** Reads from the catalogs how an interrupted cut-over went. Where only some servers swapped, the intent stays for the rest. */
export async function recover(job: ChangeJob): Promise<void> {
  const { intent } = job.facts;
  if (!intent) return;
  const outcomes = await settle(
    [...pendingSwaps(job)].map(async ([server, swaps]) => {
      const relations = intent.relations[server];
      if (!relations) return { server, outcome: 'untouched' };
      const { outcome, tables, repairs } = await job.sessions.use(server, async (session) => {
        await session.run(dropDatabaseSql(scratchDatabase(job.id)));
        return assess(job, session, swaps, relations);
      });
      await alterLive(job, server, tables, repairs);
      return { server, outcome };
    }),
  );
  const committed = intent.committed || outcomes.some(({ outcome }) => outcome !== 'untouched');
  const swapped = [
    ...intent.swapped,
    ...outcomes.filter(({ outcome }) => outcome === 'swapped').map(({ server }) => server),
  ];
  await job.save({ facts: { ...job.facts, intent: committed ? { relations: {}, swapped, committed } : null } });
  if (committed && pendingSwaps(job).size === 0) await finish(job);
}

/** After every server has swapped. */
export async function finish(job: ChangeJob): Promise<void> {
  const { id, facts } = job;
  const swaps = swapsOf(job);
  for (const swap of swaps) await dropHiddenKey(job, swap);
  await unequip(job);
  await job.point('cut-over:tidied');

  const forward = facts.direction === 'forward';
  const rolesOf = (swap: Swap): Role[] => {
    if (forward) return swap.from ? ['old'] : [];
    return [
      ...(swap.from ? ['new' as const] : []),
      ...(facts.direction === 'afresh' && swap.carried ? ['old' as const] : []),
    ];
  };
  const tables = swaps.flatMap((swap) =>
    rolesOf(swap).map((role) => ({ server: swap.site.server, ...placeOf(job, swap.site, swap.name, role) })),
  );
  const roles = facts.apart ? (['new', 'old', 'back'] as const) : [];
  const databases = facts.sites.flatMap((site) =>
    roles.map((role) => ({ server: site.server, database: sideDatabase(id, facts, site, role) })),
  );
  await job.save({
    facts: { ...facts, intent: null },
    retired: { tables, databases },
    outcome: forward ? 'completed' : 'reverted',
  });
}
