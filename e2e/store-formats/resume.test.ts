import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMysql } from '@railswitch/sandbox';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { startService } from '../support/service.ts';
import { FIXTURE_KEY } from './key.ts';

const formats = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

test.each(formats)('a store of format %s opens, and its workflows go on to their end', async (format) => {
  const read = (name) => readFileSync(join(import.meta.dirname, format, name), 'utf8');
  const server = await startMysql();
  const dataDir = mkdtempSync(join(tmpdir(), 'railswitch-format-'));
  onTestFinished(() => server.stop().then(() => rmSync(dataDir, { recursive: true })));
  const dump = read('mysql.sql')
    .replaceAll(/^DELIMITER .*$/gm, '')
    .replaceAll(';;', ';');
  await server.sql(`SET sql_log_bin = 0; ${dump} SET sql_log_bin = 1`);
  // Empty transactions stand in for the history that the checkpoints name.
  const [, source, last] = /^-- executed: (.+):1-(\d+)$/m.exec(dump);
  for (let number = 1; number <= last; number++) {
    await server.sql(`SET gtid_next = '${source}:${number}'; BEGIN; COMMIT; SET gtid_next = AUTOMATIC`);
  }
  await server.sql('UPDATE shop.orders SET total = -id; UPDATE depot.stock SET total = 7');
  const store = new Database(join(dataDir, 'railswitch.db'));
  store.exec(read('store.sql').replace('$PORT', String(server.port)));
  store.close();

  const service = await startService({ dataDir, env: { RAILSWITCH_SECRET_KEY: FIXTURE_KEY } });
  onTestFinished(() => service.stop());
  expect(JSON.stringify(await service.call('GET', '/users'))).toContain('operator');
  expect((await service.setOptions('widen', { maxRowsPerSecond: null })).state).toBe('copying');
  await service.reach('widen', 'completed');
  const [{ 'Create Table': definition }] = await server.sql('SHOW CREATE TABLE shop.orders');
  expect(definition).toMatch(/`total` bigint[^]*KEY `total`/);
  expect(await server.value('SELECT COUNT(*) FROM shop.orders WHERE total = -id')).toBe(40);

  expect((await service.reach('move', 'ready')).traffic).toEqual({
    primary: 'target',
    replica: 'source',
    rdonly: 'source',
  });
  await expect(server.sql('UPDATE shop.stock SET total = 0')).rejects.toMatchObject({ errno: 1290 });
  await service.act('move', 'reverse');
  await service.act('move', 'abort');
  expect(await server.value('SELECT COUNT(*) FROM shop.stock WHERE total = 7')).toBe(40);
});
