import type { Check } from '@railswitch/contract';
import { quoteId } from '@railswitch/mysql';
import { grantSql, objectPrivileges, serverPrivileges, tablePrivileges } from '../grant-statements.ts';
import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

const fenceDatabase = '_railswitch';
/** Stands for every scratch database, whose names are not known beforehand. */
const scratchDatabases = '_rs_%';

export const checkPrivileges: ServerCheck = ({ grants, values }, { databases, use }) => {
  const account = values.account ?? '';
  const findings: Check[] = [];
  const need = (verdict: typeof fail, privileges: string[], database: string | undefined, purpose: string) => {
    const missing = privileges.filter((privilege) => !grants.has(privilege, database));
    if (missing.length === 0) return;
    const scope = database === undefined ? '*.*' : `${quoteId(database)}.*`;
    const detail = `${account} lacks ${missing.join(', ')} on ${scope}, needed ${purpose}.`;
    findings.push(verdict('privileges', detail, grantSql(missing, scope, account)));
  };

  need(fail, serverPrivileges, undefined, 'to follow changes and to see open transactions');
  const moves = use === 'source' || use === 'target';
  for (const database of new Set(databases)) {
    need(fail, use === 'replica' ? ['SELECT', 'LOCK TABLES'] : tablePrivileges, database, 'to work on its tables');
    if (moves) need(warn, objectPrivileges, database, 'to see and move views, routines and events');
  }
  if (moves) need(fail, ['SELECT', 'INSERT', 'UPDATE', 'DELETE', 'CREATE', 'DROP'], fenceDatabase, 'for the fence');
  if (use === 'schema-change') need(fail, tablePrivileges, scratchDatabases, 'to try the change on empty tables');
  if (use === 'any' && databases.length === 0)
    need(warn, tablePrivileges, undefined, 'on each database that a workflow touches');
  else if (use !== 'replica' && !grants.has('SELECT'))
    need(warn, ['REFERENCES'], undefined, 'to see foreign keys in other databases');
  if (use !== 'replica' && !grants.has('SUPER')) need(warn, ['CONNECTION_ADMIN'], undefined, 'to force a cut-over');
  if (use !== 'replica') need(warn, ['XA_RECOVER_ADMIN'], undefined, 'to name prepared XA transactions that block');
  return findings.length > 0 ? findings : pass('privileges', `${account} has the privileges that are needed.`);
};
