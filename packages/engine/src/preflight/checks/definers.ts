import { definerPrivileges, grantSql } from '../grant-statements.ts';
import { fail } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

export const checkDefiners: ServerCheck = ({ grants, values, version }, { definers = [] }) => {
  const others = [...new Set(definers)].filter((definer) => definer !== values.account);
  const privileges = definerPrivileges(version);
  if (others.length === 0 || grants.has('SUPER') || grants.has(privileges[0]!)) return [];
  return fail(
    'definers',
    `${values.account} may not create objects that are defined by ${others.join(', ')}, and they must keep their definer.`,
    grantSql(privileges, '*.*', values.account ?? ''),
  );
};
