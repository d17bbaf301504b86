import { quoteId, quoteTable, quoteText, readEvents, readRoutines, type Session } from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import type { Run } from '../run/run.ts';

async function isEmpty(session: Session, database: string): Promise<boolean> {
  const found = await Promise.all([
    session.rows(`SELECT 1 FROM information_schema.tables WHERE table_schema = ${quoteText(database)} LIMIT 1`),
    readRoutines(session, database),
    readEvents(session, database),
  ]);
  return found.flat().length === 0;
}

/** Drops what an ended workflow kept. Tables go one at a time, and never wait long behind a reader. */
export async function expire(run: Run): Promise<void> {
  const { tables = [], databases = [] } = run.owned.record.retired ?? {};
  // From here on a revert is refused, whatever becomes of the tables.
  await run.update({ expired: 'begun' });
  for (const server of new Set([...tables, ...databases].map((each) => each.server))) {
    const session = await run.sessions.open(server);
    await session.run('SET lock_wait_timeout = 1');
    for (const table of tables.filter((each) => each.server === server)) {
      await run.step(`Dropping ${table.database}.${table.table}`, () =>
        session.run(own(run.id, `DROP TABLE IF EXISTS ${quoteTable(table)}`)),
      );
    }
    for (const { database } of databases.filter((each) => each.server === server)) {
      if (await isEmpty(session, database))
        await session.run(own(run.id, `DROP DATABASE IF EXISTS ${quoteId(database)}`));
    }
    session.destroy();
  }
  await run.owned.kind.expire?.(run);
  await run.update({ expired: 'done' });
}
