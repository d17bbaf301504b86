export const ACCOUNTS = {
  /** May do anything. It lacks SYSTEM_USER alone, so that `railswitch` can recreate what it defines. */
  root: { user: 'root', password: 'root' },
  /** Has the documented privileges and no more, as on managed MySQL. */
  railswitch: { user: 'railswitch', password: 'sandbox-Secret-71' },
  /** May only read and write rows. */
  app: { user: 'app', password: 'app' },
};
export type Account = keyof typeof ACCOUNTS;

const PRIVILEGES =
  'SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, INDEX, REFERENCES, TRIGGER, LOCK TABLES, ' +
  'CREATE TEMPORARY TABLES, CREATE VIEW, SHOW VIEW, CREATE ROUTINE, ALTER ROUTINE, EXECUTE, EVENT, PROCESS, ' +
  'REPLICATION SLAVE, REPLICATION CLIENT, SHOW_ROUTINE, XA_RECOVER_ADMIN, CONNECTION_ADMIN';

/** Unlogged, so that every server starts with the same accounts and an empty GTID set. */
export function accountsScript(version: string): string {
  const hasSetUserId = /^8\.[01]\./.test(version);
  return [
    'SET sql_log_bin = 0',
    ...Object.values(ACCOUNTS).map(
      ({ user, password }) => `CREATE USER IF NOT EXISTS ${user} IDENTIFIED BY '${password}'`,
    ),
    'GRANT ALL ON *.* TO root WITH GRANT OPTION',
    'REVOKE SYSTEM_USER ON *.* FROM root',
    `GRANT ${PRIVILEGES} ON *.* TO railswitch`,
    `GRANT ${hasSetUserId ? 'SET_USER_ID' : 'SET_ANY_DEFINER, ALLOW_NONEXISTENT_DEFINER'} ON *.* TO railswitch`,
    'GRANT SELECT, INSERT, UPDATE, DELETE, EXECUTE ON *.* TO app',
    '',
  ].join(';\n');
}
