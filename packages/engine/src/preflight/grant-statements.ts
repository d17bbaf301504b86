import { quoteText } from '@railswitch/mysql';

/** Needed on each database that a workflow touches. Without TRIGGER, a table's triggers cannot even be seen. */
export const tablePrivileges = [
  'SELECT',
  'INSERT',
  'UPDATE',
  'DELETE',
  'CREATE',
  'DROP',
  'ALTER',
  'INDEX',
  'REFERENCES',
  'TRIGGER',
  'LOCK TABLES',
  'CREATE TEMPORARY TABLES',
];
/** Needed to move a database's views, routines and events with its tables. */
export const objectPrivileges = ['CREATE VIEW', 'SHOW VIEW', 'CREATE ROUTINE', 'ALTER ROUTINE', 'EXECUTE', 'EVENT'];
export const serverPrivileges = ['PROCESS', 'REPLICATION SLAVE', 'REPLICATION CLIENT'];

/** The first of them lets an account create what another defines. */
export const definerPrivileges = (version: number) =>
  version >= 80200 ? ['SET_ANY_DEFINER', 'ALLOW_NONEXISTENT_DEFINER'] : ['SET_USER_ID'];

/** `account` is `user@host`, as CURRENT_USER() gives it. */
export function grantSql(privileges: string[], scope: string, account: string): string {
  const at = account.lastIndexOf('@');
  return `GRANT ${privileges.join(', ')} ON ${scope} TO ${quoteText(account.slice(0, at))}@${quoteText(account.slice(at + 1))};`;
}

/** All that any workflow needs, without SUPER. The last statement is one that managed MySQL may refuse. */
export function grantStatements(user: string, version: number): string[] {
  const groups = [
    tablePrivileges,
    objectPrivileges,
    [...serverPrivileges, 'XA_RECOVER_ADMIN', ...definerPrivileges(version)],
    ['CONNECTION_ADMIN', ...(version >= 80020 ? ['SHOW_ROUTINE'] : [])],
  ];
  return groups.map((privileges) => grantSql(privileges, '*.*', `${user}@%`));
}
