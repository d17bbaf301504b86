import type { Check } from '@railswitch/contract';
import type { Session } from '@railswitch/mysql';
import { checkBinlog } from './checks/binlog.ts';
import { checkConnections } from './checks/connections.ts';
import { checkDefiners } from './checks/definers.ts';
import { checkFilters } from './checks/filters.ts';
import { checkGtids } from './checks/gtids.ts';
import { checkLockVisibility } from './checks/lock-visibility.ts';
import { checkPrivileges } from './checks/privileges.ts';
import { checkTriggerCreation } from './checks/trigger-creation.ts';
import { checkVersion, oldestVersion, tooOld } from './checks/version.ts';
import { checkWritable } from './checks/writable.ts';
import { type Needs, readServerFacts } from './server-facts.ts';

const checks = [
  checkVersion,
  checkBinlog,
  checkGtids,
  checkFilters,
  checkWritable,
  checkPrivileges,
  checkDefiners,
  checkTriggerCreation,
  checkConnections,
  checkLockVisibility,
];

/** Changes nothing. MariaDB and MySQL 5.7 never get this far: a session refuses to open on them. */
export async function checkServer(session: Session, needs: Needs): Promise<Check[]> {
  const { server } = needs;
  if (session.version < oldestVersion) return [{ ...tooOld, server }];
  const facts = await readServerFacts(session);
  return checks.flatMap((check) => check(facts, needs)).map((finding) => ({ ...finding, server }));
}
