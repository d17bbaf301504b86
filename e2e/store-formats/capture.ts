// Records today's store format with two workflows in flight: `npx tsx e2e/store-formats/capture.ts FOLDER`.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findMysql, numbers, runProgram, startMysql } from '@railswitch/sandbox';
import Database from 'libsql';
import { shard, startService } from '../support/service.ts';
import { FIXTURE_KEY } from './key.ts';

const [folder = 'e2e/store-formats/new'] = process.argv.slice(2);
const server = await startMysql();
await server.sql(`CREATE DATABASE shop; USE shop;
  CREATE TABLE orders (id INT AUTO_INCREMENT PRIMARY KEY, total INT NOT NULL, KEY (total)); CREATE TABLE stock LIKE orders;
  INSERT INTO orders ${numbers(40)} SELECT n, n FROM s; INSERT INTO stock SELECT * FROM orders`);
const service = await startService({ servers: { main: server }, env: { RAILSWITCH_SECRET_KEY: FIXTURE_KEY } });
await service.keyspace('shop', [shard('main', 'shop')]);
await service.keyspace('depot', [shard('main', 'depot')]);
await service.call('POST', '/users', { name: 'operator', password: 'a-long-password', role: 'operator' });

await service.create({ kind: 'move-tables', name: 'move', source: 'shop', target: 'depot', tables: ['stock'] });
await service.reach('move', 'ready');
await service.act('move', 'switch', { roles: ['primary'] });
const options = { chunkRows: 2, maxRowsPerSecond: 5, parallel: false, deferIndexes: 'always' };
await service.create({
  kind: 'schema-change',
  name: 'widen',
  keyspace: 'shop',
  sql: 'ALTER TABLE orders MODIFY total BIGINT NOT NULL',
  options,
});
await service.reach('widen', ({ progress }) => progress.rowsCopied >= 16);
await service.kill();

const store = new Database(join(service.dataDir, 'railswitch.db'));
const column = (sql: string) => store.prepare(sql).raw().all().flat().map(String);
const inserts = column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'").flatMap(
  (table) => {
    const cells = column(`SELECT name FROM pragma_table_info('${table}')`).map((name) => `quote("${name}")`);
    return column(`SELECT 'INSERT INTO ${table} VALUES (' || ${cells.join(" || ',' || ")} || ')' FROM ${table}`);
  },
);
const definitions = column("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'");

const found = await findMysql();
if (found.type !== 'local') throw new Error('Capturing a store needs mysqldump. Set MYSQL_BIN.');
const login = ['--no-defaults', '-h127.0.0.1', `-P${server.port}`, '-uroot', '-proot'];
mkdirSync(folder, { recursive: true });
await runProgram(join(found.bin, 'mysqldump'), [
  ...login,
  '--skip-comments',
  '--set-gtid-purged=OFF',
  `--result-file=${join(folder, 'mysql.sql')}`,
  '--databases',
  'shop',
  'depot',
  '_railswitch',
]);
appendFileSync(join(folder, 'mysql.sql'), `-- executed: ${String(await server.value('SELECT @@gtid_executed'))}\n`);
writeFileSync(
  join(folder, 'store.sql'),
  [...definitions, ...inserts, ''].join(';\n').replace(`,${server.port},`, ',$PORT,'),
);
await service.stop();
await server.stop();
