import { groupBy } from '../lists.ts';
import type { Session } from '../connection/session.ts';
import { among, select } from './query.ts';
import type { ForeignKey, ReferentialAction } from './table.ts';

const NAMED = { database: 'CONSTRAINT_SCHEMA', table: 'TABLE_NAME', name: 'CONSTRAINT_NAME' };
const identity = (key: Record<keyof typeof NAMED, string>) => JSON.stringify([key.database, key.table, key.name]);

/** The foreign keys of every table that the account can see, in all databases. */
export async function readForeignKeys(session: Session): Promise<ForeignKey[]> {
  const keys = await select(
    session,
    { ...NAMED, onUpdate: 'UPDATE_RULE', onDelete: 'DELETE_RULE' },
    'REFERENTIAL_CONSTRAINTS',
  );
  if (keys.length === 0) return [];
  const fields = {
    ...NAMED,
    column: 'COLUMN_NAME',
    parentDatabase: 'REFERENCED_TABLE_SCHEMA',
    parentTable: 'REFERENCED_TABLE_NAME',
    parentColumn: 'REFERENCED_COLUMN_NAME',
  };
  // Unless its tables are named, this view visits every table on the server.
  const databases = among(
    'TABLE_SCHEMA',
    keys.map(({ database }) => database),
  );
  const tables = among(
    'TABLE_NAME',
    keys.map(({ table }) => table),
  );
  const from = `KEY_COLUMN_USAGE WHERE ${databases} AND ${tables} AND REFERENCED_TABLE_NAME IS NOT NULL`;
  const partsByKey = groupBy(await select(session, fields, `${from} ORDER BY ORDINAL_POSITION`), identity);
  return keys.flatMap((key) => {
    const parts = partsByKey.get(identity(key));
    if (!parts) return [];
    return {
      name: key.name,
      child: { database: key.database, table: key.table },
      columns: parts.map(({ column }) => column),
      parent: { database: parts[0].parentDatabase, table: parts[0].parentTable },
      parentColumns: parts.map(({ parentColumn }) => parentColumn),
      onUpdate: key.onUpdate as ReferentialAction,
      onDelete: key.onDelete as ReferentialAction,
    };
  });
}
