import { grantSql } from '../grant-statements.ts';
import { pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

const name = 'performance-schema';

export const checkLockVisibility: ServerCheck = ({ showsLocks, grants, values }) => {
  if (showsLocks) return pass(name, 'Metadata locks can be seen.');
  return warn(
    name,
    'Metadata locks cannot be seen, so a cut-over waits for every long transaction on the server, whatever it holds.',
    grants.has('SELECT', 'performance_schema')
      ? 'Start the server with performance_schema = ON and its instrument wait/lock/metadata/sql/mdl enabled.'
      : grantSql(['SELECT'], 'performance_schema.*', values.account ?? ''),
  );
};
