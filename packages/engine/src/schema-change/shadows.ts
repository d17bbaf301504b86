import { Problem } from '@railswitch/contract';
import { quoteId, quoteTable, type Session } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import { own } from '../sync/index.ts';
import { fullTextIndexes, hiddenKey } from './carried-key.ts';
import { type ChangeJob, placeOf, type Role, serversOf, sideDatabase, type Site, standsApart } from './facts.ts';
import { createLedgerSql } from './numbering.ts';
import { readShapes, signature } from './shape.ts';
import { isCopy, type Swap, swapsOf } from './steps.ts';
import {
  createDatabaseLike,
  createTwin,
  dropAddedKeys,
  dropDatabaseSql,
  runAsClient,
  scratchDatabase,
  statementSql,
  withoutKeyDrops,
} from './twins.ts';

/** Does the servers side by side, and the shards of each in turn. */
export async function onEachSite(job: ChangeJob, work: (session: Session, site: Site) => Promise<void>): Promise<void> {
  const { sites } = job.facts;
  await settle(
    serversOf(sites).map((server) =>
      job.sessions.use(server, async (session) => {
        for (const site of sites.filter((each) => each.server === server)) await work(session, site);
      }),
    ),
  );
}

/** Drops a shard's tables of these roles. */
export async function clear(job: ChangeJob, session: Session, site: Site, roles: Role[]): Promise<void> {
  const { id, facts } = job;
  for (const role of roles) {
    if (standsApart(facts, role)) await session.run(own(id, dropDatabaseSql(sideDatabase(id, facts, site, role))));
    else if (facts.tables.length > 0) {
      const tables = facts.tables.map(({ name }) => quoteTable(placeOf(job, site, name, role)));
      await session.run(own(id, `DROP TABLE IF EXISTS ${tables.join(', ')}`));
    }
  }
}

/** Adds what copying to a new table takes beside that table: a hidden key, a relay to bear it, a ledger of numbers. */
export async function equip(job: ChangeJob, session: Session, swap: Swap): Promise<void> {
  if (!isCopy(swap)) return;
  const { id, facts } = job;
  const { site, arriving, relay } = swap;
  if (relay && facts.apart) await createDatabaseLike(session, relay.database, site.database);
  if (relay) await createTwin(session, id, arriving, relay);
  const hidden = hiddenKey(id, swap);
  const drops = relay ? fullTextIndexes(swap).map(({ name }) => `DROP KEY ${quoteId(name)}`) : [];
  if (hidden)
    await session.run(own(id, `ALTER TABLE ${quoteTable(relay ?? arriving)} ${[...drops, hidden.add].join()}`));
  for (const sql of createLedgerSql(job, swap)) await session.run(own(id, sql));
}

/** Drops the relays and ledgers, which only a copy in progress needs. */
export function unequip(job: ChangeJob): Promise<void> {
  return onEachSite(job, async (session, site) => {
    const equipped = swapsOf(job, [site]).some(({ relay, numbering }) => relay ?? numbering);
    if (equipped) await clear(job, session, site, ['via', 'ids']);
  });
}

/** Builds each shard's shadows as the rehearsal built its twins. A table that is altered in place gets only an empty record of its definition. */
export async function prepare(job: ChangeJob): Promise<void> {
  const { id, facts } = job;
  const changeOf = (table: string) => facts.tables.find(({ name }) => name === table);
  await unequip(job);
  await onEachSite(job, async (session, site) => {
    await clear(job, session, site, ['new', 'old']);
    for (const role of facts.apart ? (['new', 'old'] as const) : []) {
      await createDatabaseLike(session, sideDatabase(id, facts, site, role), site.database);
    }
    const live = (table: string) => ({ database: site.database, table });
    const shadow = (table: string) => (changeOf(table) ? placeOf(job, site, table, 'new') : live(table));
    for (const { name, before, instant } of facts.tables) {
      if (before) await createTwin(session, id, live(name), placeOf(job, site, name, instant ? 'old' : 'new'));
    }
    for (const statement of facts.statements.filter(({ table }) => !changeOf(table)?.instant)) {
      const keyless = withoutKeyDrops(statement, changeOf(statement.table)?.before?.foreignKeys ?? []);
      await runAsClient(session, facts.settings, own(id, statementSql(keyless, shadow)));
      await dropAddedKeys(session, id, statement, shadow(statement.table));
    }
    for (const swap of swapsOf(job, [site])) {
      if (!swap.to || swap.instant) continue;
      const { database, table } = swap.arriving;
      const built = (await readShapes(session, database, [table], [])).get(table);
      if (!built || signature(built) !== signature(swap.to)) {
        throw new Problem(
          'source-changed',
          `${site.database}.${swap.name} on ${site.server} would not come out as planned: it or the server's defaults have changed. Abort and submit the change again.`,
        );
      }
      await equip(job, session, swap);
    }
  });
}

export async function abort(job: ChangeJob): Promise<void> {
  if (job.facts.intent)
    throw new Problem(
      'not-allowed',
      'Some shards have already cut over, so the change can only be finished. Revert it afterwards.',
    );
  await job.point('cut-over:abort-begun');
  await unequip(job);
  await onEachSite(job, async (session, site) => {
    await clear(job, session, site, ['new', 'old']);
    await session.run(dropDatabaseSql(scratchDatabase(job.id)));
  });
  await job.point('cut-over:abort-cleared');
  await job.save({ outcome: 'aborted' });
}
