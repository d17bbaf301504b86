import { startMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { shard, startService } from '../support/service.ts';

test('a paused workflow warns before its binary logs expire, and no longer once it has caught up', async () => {
  // Expired logs go only at a rotation, and none comes here.
  const a = await startMysql({ flags: ['--binlog-expire-logs-seconds=1'] });
  onTestFinished(() => a.stop());
  const service = await startService({ servers: { a } });
  onTestFinished(() => service.stop());
  await a.sql('CREATE DATABASE d; CREATE TABLE d.t (id INT PRIMARY KEY)');
  await service.keyspace('d', [shard('a', 'd')]);
  const request = { kind: 'schema-change', name: 'w', keyspace: 'd', sql: 'ALTER TABLE t MODIFY id BIGINT' };
  await service.create({ ...request, options: { postponeCutOver: true } });
  await service.reach('w', 'ready');
  await service.act('w', 'pause');
  await a.sql('INSERT INTO d.t VALUES (1)');

  // It looks once a minute, and whenever its options change.
  const warnings = async () => (await service.setOptions('w', { threads: 2 })).warnings;
  await expect.poll(warnings, { interval: 300 }).toEqual([expect.stringContaining('may be purged')]);
  await service.act('w', 'resume');
  await service.reach('w', (workflow) => workflow.warnings.length === 0, 30);
});
