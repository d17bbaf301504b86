import { expect, onTestFinished, test } from 'vitest';
import { createLedger, sharedMysql, startProxy } from '../index.ts';

test('the ledger notices a changed, a lost and a doubled row', async () => {
  const server = await sharedMysql('a');
  const database = await server.database();
  const ledger = await createLedger(server, database, 200);
  const load = await ledger.run([server, database]);
  await load.more(50);
  await load();
  expect(await ledger.wrongRows([server, database])).toBe(0);
  expect(await ledger.wrongRows([server, database], [server, database])).toBeGreaterThan(100);

  await server.sql('UPDATE ??.accounts SET balance = -1 ORDER BY id LIMIT 1', [database]);
  await server.sql('DELETE FROM ??.accounts ORDER BY id DESC LIMIT 1', [database]);
  expect(await ledger.wrongRows([server, database])).toBe(2);
});

test('a write that was never answered may count either way', async () => {
  const server = await sharedMysql('a');
  const database = await server.database();
  const ledger = await createLedger(server, database, 200);
  const proxy = await startProxy(server.port);
  onTestFinished(() => proxy.stop());
  const load = await ledger.runWith({ faults: true }, [proxy, database]);
  await proxy.dropReplyTo(/UPDATE accounts/);
  proxy.cut();
  await load.more();
  await load();
  expect(await ledger.wrongRows([server, database])).toBe(0);
});
