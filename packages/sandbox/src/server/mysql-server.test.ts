import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { connect, isPortFree, sharedMysql, startChild, startMysql, until } from '../index.ts';

test('a replica follows its primary, which keeps its rows over a crash', async () => {
  const primary = await startMysql();
  onTestFinished(() => primary.stop());
  const replica = await startMysql({ replicaOf: primary });
  onTestFinished(() => replica.stop());
  await primary.sql('CREATE DATABASE d; CREATE TABLE d.t (id INT PRIMARY KEY); INSERT INTO d.t VALUES (1)');
  await primary.kill();
  await primary.restart();
  await primary.sql('INSERT INTO d.t VALUES (2)');
  await replica.catchUp(primary);
  expect(await replica.dump('d', 't')).toEqual(['31', '32']);
});

test('the railswitch account cannot change settings, yet can recreate what root defined', async () => {
  const server = await sharedMysql('a');
  const connection = await server.connect({ as: 'railswitch', database: await server.database() });
  onTestFinished(() => connection.destroy());
  await expect(connection.query('SET sql_log_bin = 0')).rejects.toThrow(/Access denied/);
  await connection.query(
    'CREATE TABLE t (n INT); CREATE DEFINER = root TRIGGER g BEFORE INSERT ON t FOR EACH ROW SET NEW.n = 1',
  );
});

test('a server and its data go when their owner is killed', async () => {
  const script = `const { startMysql } = await import(${JSON.stringify(new URL('../index.ts', import.meta.url))});
    console.log('port ' + (await startMysql()).port);`;
  const owner = startChild(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  const port = Number(await until('the server', () => /port (\d+)/.exec(owner.output())?.[1]));
  const [[{ datadir }]] = await (await connect(port)).query('SELECT @@datadir datadir');
  await owner.end('SIGKILL');
  await expect.poll(() => isPortFree(port)).toBe(true);
  await expect.poll(() => existsSync(datadir)).toBe(false);
});
