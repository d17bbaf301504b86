import { mkdirSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '@railswitch/contract';
import { type Dialect, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';

const CACHED_STATEMENTS = 500;

export const sqliteFile = (dataDir: string): string => join(dataDir, 'railswitch.db');

/** SQLite gives its WAL and journal files the mode of the database file. */
function openPrivately(path: string): Database.Database {
  // Closing any descriptor of a file drops this process's locks on it, so an existing one is not touched.
  if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600, flag: 'a' });
  return new Database(path);
}

/** An operating-system lock, which ends with the process however that ends. */
function lockDataDir(dataDir: string): Database.Database {
  const lock = openPrivately(join(dataDir, 'railswitch.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (cause) {
    lock.close();
    if (!(cause instanceof Database.SqliteError) || cause.code !== 'SQLITE_BUSY') throw cause;
    const detail = `Another Railswitch is using ${dataDir}. Stop it, choose another --data-dir, or let both share a MySQL store with --store.`;
    throw new Problem('in-use', detail, { cause });
  }
}

export function sqliteDialect(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = lockDataDir(dataDir);
  const database = openPrivately(sqliteFile(dataDir));
  // libsql frees a statement's native memory only when the garbage collector happens by, so statements are reused.
  const statements = new Map<string, SqliteStatement>();
  return new SqliteDialect({
    database: {
      prepare(sql) {
        const known = statements.get(sql);
        if (known) return known;
        if (statements.size >= CACHED_STATEMENTS) statements.clear();
        const statement = database.prepare(sql);
        statements.set(sql, statement);
        return statement;
      },
      get inTransaction() {
        return database.inTransaction;
      },
      close() {
        try {
          database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        } finally {
          database.close();
          lock.close();
        }
      },
    },
    onCreateConnection: async () => {
      database.exec('PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    },
  });
}
