import { numbers, startMysql } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { errno, isTransient, Session } from '../connection/index.ts';
import { openWorkbench } from './fixtures/workbench.ts';
import { rowHashSql, transferRows } from './index.ts';

const bench = await openWorkbench();
const { reader, writer, read, target, server } = bench;
afterAll(() => bench.close());

const DEFINITION = 'id INT PRIMARY KEY, pad VARCHAR(1000) CHARSET latin1';
const ROWS = 20_000;
const source = await bench.create(DEFINITION);
await server.sql(`INSERT INTO ${bench.database}.${source.table} ${numbers(ROWS)} SELECT n, REPEAT('é', 1000) FROM s`);
const count = async ({ table }) => Number(await writer.value(`SELECT COUNT(*) FROM ${table}`));
const byId = (pick) => ({ column: source.columns[0], pick: (value) => pick(Number(value.toString())) });

async function open() {
  const session = await Session.open(server.endpoint);
  onTestFinished(() => session.destroy());
  return session;
}

test('routes many reads to many targets with one command for a small batch', async () => {
  const tables = [];
  for (let shard = 0; shard < 8; shard++) tables.push(await bench.create(DEFINITION));
  const commands = vi.spyOn(writer.wire, 'several');
  const done = await transferRows({
    reads: [0, 1, 2, 3, 4].map((part) => read(source, `id <= 80 AND s.id % 5 = ${part}`)),
    targets: tables.map(target),
    route: byId((id) => id % 8),
  });
  expect(commands).toHaveBeenCalledTimes(1);
  commands.mockRestore();
  expect(done).toMatchObject({ rows: 80, perRead: Array(5).fill(16), perTarget: Array(8).fill(10) });
  for (const [shard, { table }] of tables.entries()) {
    expect(await writer.rows(`SELECT id % 8, COUNT(*) FROM ${table} GROUP BY 1`)).toEqual([[String(shard), '10']]);
  }
});

test('without a route every target gets every row, from sessions that read at once', async () => {
  const tables = [await bench.create(DEFINITION), await bench.create(DEFINITION)];
  await transferRows({
    reads: [
      read(source, 'id <= 700'),
      { ...read(source, 'id BETWEEN 701 AND 1500'), session: await open(), forceIndex: 'PRIMARY' },
    ],
    targets: [target(tables[0]), { session: await open(), table: tables[1] }],
  });
  for (const { table } of tables) {
    expect(await writer.value(`SELECT COUNT(*) FROM ${table} NATURAL JOIN ${source.table}`)).toBe('1500');
  }
});

test('a duplicate key is thrown, and both transactions live on', async () => {
  const to = await bench.create(DEFINITION);
  await reader.run('START TRANSACTION READ ONLY');
  await writer.script(['BEGIN', `INSERT INTO ${to.table} VALUES (900, 'mine')`]);
  expect(await bench.copy(source, to).catch(errno)).toBe(1062);
  expect([reader.busySince, writer.busySince]).toEqual([null, null]);
  expect(await reader.value(`SELECT LEFT(pad, 1) FROM ${source.table} LIMIT 1`)).toBe('é');
  expect(await writer.rows(`SELECT pad FROM ${to.table} WHERE id >= 900`)).toEqual([['mine']]);
  await Promise.all([reader.run('COMMIT'), writer.run('ROLLBACK')]);
  expect(await count(to)).toBe(0);
});

test('a row that belongs to no target is named', async () => {
  const to = await bench.create(DEFINITION);
  const transfer = transferRows({
    reads: [read(source)],
    targets: [target(to)],
    route: byId((id) => (id === 3 ? -1 : 0)),
  });
  await expect(transfer).rejects.toMatchObject({ code: 'rows-rejected', message: expect.stringContaining('id = "3"') });
  expect(await reader.value('SELECT 1')).toBe('1');
});

async function stalled(session) {
  const to = await bench.create(DEFINITION);
  const blocker = await open();
  await blocker.run(`LOCK TABLES ${bench.database}.${to.table} WRITE`);
  let seen = 0;
  const route = byId(() => (seen++, 0));
  const outcome = transferRows({ reads: [{ ...read(source), session }], targets: [target(to)], route }).catch(
    (error) => error,
  );
  const state = () => server.value('SELECT state FROM information_schema.processlist WHERE id = ?', [writer.id]);
  await expect.poll(state).toMatch(/lock/);
  await server.sql('DO SLEEP(0.3)');
  return { to, seen, outcome, release: () => blocker.destroy() };
}

test('a stalled target holds the reading back', async () => {
  const { to, seen, outcome, release } = await stalled(reader);
  release();
  expect(seen).toBeLessThan(2000);
  expect((await outcome).rows).toBe(ROWS);
  expect(await count(to)).toBe(ROWS);
});

test('a read that is cut short is an error, never the end', async () => {
  const victim = await open();
  const { outcome, release } = await stalled(victim);
  await server.sql(`KILL ${victim.id}`);
  release();
  expect(isTransient(await outcome)).toBe(true);
  expect(victim.closed).toBe(true);
  expect(writer.busySince).toBeNull();
});

test('a row may be longer than max_allowed_packet, and each cell as long', async () => {
  const LIMIT = 1 << 20;
  const small = await startMysql({ flags: [`--max-allowed-packet=${LIMIT}`] });
  onTestFinished(() => small.stop());
  const tight = await openWorkbench(small);
  const definition = 'id INT PRIMARY KEY, a LONGBLOB, b LONGTEXT CHARSET utf8mb4, c LONGTEXT CHARSET utf16, j JSON';
  const [from, to] = [await bench.create(definition), await tight.create(definition)];
  await bench.fill(from, [
    "'a', 'b', 'c', '1'",
    `REPEAT('''', ${LIMIT}), REPEAT('😀\\\\', 200000), REPEAT('é', 400000), JSON_ARRAY(7.50, REPEAT('é', 400000))`,
    "REPEAT('\\\\', 400000), NULL, NULL, NULL",
    "NULL, NULL, NULL, JSON_OBJECT('a', REPEAT('''', 900000))",
    "'a', 'b', 'c', '1'",
  ]);
  const copy = (where) => transferRows({ reads: [read(from, where)], targets: [tight.target(to)] });
  await copy();
  const hash = rowHashSql(from.columns.map((column) => ({ sql: column.name, column })));
  const digests = (session, { table }) =>
    session.rows(`SELECT SHA2(a, 256), SHA2(b, 256), SHA2(c, 256), SHA2(j, 256), ${hash} FROM ${table} ORDER BY id`);
  expect(await digests(tight.reader, to)).toEqual(await digests(reader, from));

  await writer.run(`INSERT INTO ${from.table} (id, a) VALUES (9, REPEAT('a', ${LIMIT + 1}))`);
  await expect(copy('id = 9')).rejects.toThrow(/max_allowed_packet is 1048576/);

  const unicode = 'id INT PRIMARY KEY, a LONGTEXT CHARSET utf8mb4, b LONGTEXT CHARSET utf32';
  const [halves, arrived] = [await bench.create(unicode), await tight.create(unicode)];
  await bench.fill(halves, [
    "CONCAT(REPEAT(CONVERT('a' USING utf32), 1000000), _ucs2 X'D83D', '😀'), REPEAT(_ucs2 X'0000D83D', 120000)",
    "REPEAT(_ucs2 X'D83DDE00', 170000), _ucs2 X'DE00'",
  ]);
  await transferRows({ reads: [read(halves)], targets: [tight.target(arrived)] });
  const bytes = (session, { table }) => session.rows(`SELECT LENGTH(a), SHA2(a, 256), SHA2(b, 256) FROM ${table}`);
  expect((await bytes(reader, halves)).map(([length]) => length)).toEqual(['1000007', '1020000']);
  expect(await bytes(tight.reader, arrived)).toEqual(await bytes(reader, halves));
  await tight.close();
});

test('a row may span protocol packets in both directions', async () => {
  const [from, to] = [await bench.create('id INT, a LONGBLOB'), await bench.create('id INT, a LONGBLOB')];
  await bench.fill(from, ["REPEAT(X'FE', 17000000)"]);
  await bench.copy(from, to);
  expect(await reader.value(`SELECT a = REPEAT(X'FE', 17000000) FROM ${to.table}`)).toBe('1');
});
