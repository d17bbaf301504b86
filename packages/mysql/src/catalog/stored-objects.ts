import type { Session } from '../connection/session.ts';
import { among, select } from './query.ts';

export interface StoredObject {
  name: string;
  /** Good for finding the names that it mentions, not for creating it again. Empty if the account may not see it. */
  definition: string;
}

function read(session: Session, database: string, kind: 'ROUTINE' | 'EVENT'): Promise<StoredObject[]> {
  const fields = { name: `${kind}_NAME`, definition: `${kind}_DEFINITION` };
  return select(session, fields, `${kind}S WHERE ${among(`${kind}_SCHEMA`, [database])} ORDER BY 1`);
}

export const readRoutines = (session: Session, database: string) => read(session, database, 'ROUTINE');
export const readEvents = (session: Session, database: string) => read(session, database, 'EVENT');
