import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findMysql } from './find-mysql.ts';

let home;

function folderWithMysqld(name, banner) {
  mkdirSync(join(home, name));
  writeFileSync(join(home, name, 'mysqld'), `#!/bin/sh\necho '${banner}'`, { mode: 0o755 });
  return join(home, name);
}

const usePath = (...folders) => vi.stubEnv('PATH', [...folders, home].join(delimiter));

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'railswitch-find-'));
  symlinkSync('/bin/sh', join(home, 'sh'));
  vi.stubEnv('XDG_CACHE_HOME', home).stubEnv('MYSQL_BIN', '').stubEnv('MYSQL_VERSION', '');
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

test('MariaDB and old versions on the PATH are passed over', async () => {
  const mysql = folderWithMysqld('mysql', 'mysqld  Ver 8.0.36-28 for Linux');
  usePath(
    folderWithMysqld('maria', 'mysqld  Ver 10.11.6-MariaDB'),
    folderWithMysqld('old', 'mysqld  Ver 5.7.44'),
    mysql,
  );
  expect(await findMysql()).toEqual({ type: 'local', bin: mysql, version: '8.0.36' });
});

test('a MYSQL_BIN without MySQL is an error, whatever the PATH has', async () => {
  usePath(folderWithMysqld('mysql', 'mysqld  Ver 8.4.2'));
  vi.stubEnv('MYSQL_BIN', home);
  await expect(findMysql()).rejects.toThrow(/holds no mysqld/);
});

test('without the wanted version or a way to fetch it, the error says what to install', async () => {
  usePath(folderWithMysqld('mysql', 'mysqld  Ver 8.4.2'));
  vi.stubEnv('MYSQL_VERSION', '9.6.0');
  await expect(findMysql()).rejects.toThrow(/install micromamba, mamba or conda/);
});
