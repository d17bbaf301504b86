import type { ForeignKey, Session } from '@railswitch/mysql';
import type { Site, TableChange } from '../facts.ts';
import type { Statement } from '../read/statement.ts';
import { touching } from '../swap/relations.ts';

const ROW_VERSIONS_SINCE = 80029;
const MOST_ROW_VERSIONS = 64;

/** Tables cut over together, so ALTERs run on the live tables only when no table has to be copied. */
export function allInstant(changes: TableChange[], statements: Statement[]): boolean {
  const swapped = changes.filter(({ carried }) => !carried);
  return (
    changes.every(({ carried, instant }) => !carried || instant) &&
    swapped.every(({ after }) => !after?.foreignKeys.length) &&
    statements.every(({ like }) => like === null)
  );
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
