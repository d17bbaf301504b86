import { type ForeignKey, quoteText, type Session } from '@railswitch/mysql';
import type { Site, TableChange } from '../facts.ts';
import type { Statement } from '../read/statement.ts';
import { touching } from '../swap/relations.ts';
import { createTwin, inScratch, withoutKeyDrops } from '../twins.ts';
import { type Bench, IN_PLACE, tryStatement } from './bench.ts';

const ROW_VERSIONS_SINCE = 80029;
const MOST_ROW_VERSIONS = 64;

/** Tables cut over together, so ALTERs run on the live tables only when no table has to be copied. */
export async function allInstant(bench: Bench, changes: TableChange[], statements: Statement[]): Promise<boolean> {
  const altered = changes.filter(({ carried }) => carried);
  const possible =
    altered.length > 0 &&
    changes.every(({ carried, instant, after }) => (carried ? instant : !after?.foreignKeys.length)) &&
    statements.every(({ like }) => like === null);
  const inPlace = altered.some(({ instant }) => instant?.some(({ body }) => body.startsWith(IN_PLACE)));
  return possible && (!inPlace || buildsNothing(bench, altered, statements));
}

/** An in-place ALTER may rebuild a table or an index, by rules that vary with the mix of clauses. InnoDB's ids tell. */
function buildsNothing(bench: Bench, changes: TableChange[], statements: Statement[]): Promise<boolean> {
  const { id, session, site } = bench;
  return inScratch(session, id, site.database, async (database) => {
    const indexes = () =>
      session.rows(`SELECT TABLE_ID, INDEX_ID FROM information_schema.INNODB_TABLES t
        JOIN information_schema.INNODB_INDEXES USING (TABLE_ID) WHERE t.NAME LIKE ${quoteText(`${database}/%`)}`);
    for (const { name: table } of changes)
      await createTwin(session, id, { database: site.database, table }, { database, table });
    const before = await indexes();
    for (const statement of statements) {
      const change = changes.find(({ name }) => name === statement.table);
      if (change)
        await tryStatement(
          bench,
          database,
          withoutKeyDrops(statement, change.before?.foreignKeys ?? []),
          () => database,
        );
    }
    const after = await indexes();
    // A new partition is a new table to InnoDB, and an empty one.
    const kept = after.filter(([table]) => before.some(([old]) => old === table));
    return (
      before.every(([table]) => kept.some(([same]) => same === table)) &&
      kept.every(([, index]) => before.some(([, old]) => old === index))
    );
  });
}

/** What only a shard's real tables show: the foreign keys of those that are dropped, and how many instant ALTERs are left. */
export async function shardAllowsInstant(
  session: Session,
  { database }: Site,
  changes: TableChange[],
  foreignKeys: ForeignKey[],
): Promise<boolean> {
  const swapped = changes.filter(({ carried }) => !carried).map(({ name }) => ({ database, table: name }));
  if (touching(foreignKeys, swapped).length > 0) return false;
  const widened = changes.filter(
    ({ after, carried }) => after && carried && after.table.columns.length > carried.length,
  );
  if (widened.length === 0 || session.version < ROW_VERSIONS_SINCE) return true;
  const needed = Math.max(...widened.map(({ instant }) => instant?.length ?? 0));
  const worn = await session.rows(
    `SELECT NAME FROM information_schema.INNODB_TABLES WHERE TOTAL_ROW_VERSIONS + ${needed} > ${MOST_ROW_VERSIONS}`,
  );
  // InnoDB spells other characters as @ and a code, so a name with one may be anybody's.
  return !worn.some(([file]) =>
    widened.some(({ name }) => file?.includes('@') || file?.split('#')[0] === `${database}/${name}`),
  );
}
