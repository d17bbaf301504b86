import { numbers, sharedMysql, startMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { isTransient, Session } from '../connection/index.ts';
import { AWKWARD_VALUES, VECTOR_VALUES } from './fixtures/awkward-values.ts';
import { openWorkbench } from './fixtures/workbench.ts';
import { NotLoaded, transferRows } from './index.ts';

const bench = await openWorkbench(await sharedMysql('b'));
const { reader, writer, server } = bench;
const loads = vi.spyOn(writer.wire, 'load');
const inserts = vi.spyOn(writer.wire, 'several');
afterEach(() => void vi.clearAllMocks());
afterAll(() => bench.close());

const pair = async (definition) => [await bench.create(definition), await bench.create(definition)];
const checksum = async ({ table }) => (await reader.rows(`CHECKSUM TABLE ${table}`))[0][1];

async function expectLoaded(from, to) {
  await bench.load(from, to);
  expect(await bench.dump(to)).toEqual(await bench.dump(from));
  expect(await checksum(to)).toBe(await checksum(from));
}

const cases = Object.entries({ ...AWKWARD_VALUES, ...(reader.version >= 90000 && VECTOR_VALUES) });

test.each(cases)('%s is loaded exactly', async (type, values) => {
  const [from, to] = await pair(`id INT PRIMARY KEY, v ${type} NULL, \`größe表\` ${type} NULL`);
  await bench.fill(from, [...values.flatMap((value) => [`${value}, NULL`, `NULL, ${value}`]), 'NULL, NULL']);
  await expectLoaded(from, to);
  expect(loads).toHaveBeenCalledTimes(/^json/i.test(type) ? 0 : 1);
});

test('random bytes, rich in those that end a field or a line, are loaded exactly and all as lines', async () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('\t\n\r\\N\0\'"Z')), fc.nat(255));
  const hex = fc.array(byte, { maxLength: 60, size: 'max' }).map((bytes) => `X'${Buffer.from(bytes).toString('hex')}'`);
  const cell = fc.oneof(hex, hex, fc.constantFrom('NULL', "'NULL'", "'\\\\N'", "''"));
  const rows = fc.sample(fc.tuple(cell, cell, cell), { seed: 3, numRuns: 8000 });
  const [from, to] = await pair('id INT PRIMARY KEY, a BLOB, b TEXT CHARSET latin1, c VARBINARY(60)');
  await bench.fill(from, rows.map(String));
  await expectLoaded(from, to);
  expect(loads.mock.calls.length).toBeGreaterThan(1);
  expect(inserts).not.toHaveBeenCalled();
});

test('rows that need SQL are inserted between the loads', async () => {
  const [from, to] = await pair(
    "id INT PRIMARY KEY, e ENUM('0', 'x') NOT NULL, s VARCHAR(400), a TINYTEXT CHARSET ascii",
  );
  const bytes = await bench.create('b BLOB');
  await writer.run(`INSERT INTO ${bytes.table} VALUES (X'41E9')`);
  await server.sql(`USE ${bench.database}; INSERT IGNORE INTO ${from.table} ${numbers(6000)}
    SELECT n, n % 3, IF(n % 5, REPEAT('a', 400), _ucs2 X'D83DDE00'), IF(n % 7, 'a', b) FROM s, ${bytes.table}`);
  await expectLoaded(from, to);
  expect(Math.min(loads.mock.calls.length, inserts.mock.calls.length)).toBeGreaterThan(1);
});

test('the only column of a table may be empty in its last row', async () => {
  const [from, to] = await pair('s VARCHAR(9)');
  await writer.run(`INSERT INTO ${from.table} VALUES (''), (NULL), ('a'), ('')`);
  await expectLoaded(from, to);
});

test.each([
  ['a duplicate', 'id INT PRIMARY KEY, v INT UNIQUE'],
  ['a value out of range', 'id INT PRIMARY KEY, v TINYINT'],
  ['a NULL that is not allowed', 'id INT PRIMARY KEY, v INT NOT NULL'],
  ['a failed check', 'id INT PRIMARY KEY, v INT CHECK (v < 9)'],
  ['a row with no partition', 'id INT PRIMARY KEY, v INT) PARTITION BY LIST (id) (PARTITION p VALUES IN (0, 1)'],
  ['a missing column', 'id INT PRIMARY KEY'],
])('%s never passes for loaded', async (_, definition) => {
  const [from, to] = [await bench.create('id INT PRIMARY KEY, v INT'), await bench.create(definition)];
  await bench.fill(from, ['999', '999', 'NULL']);
  await expect(bench.load(from, to)).rejects.toBeInstanceOf(NotLoaded);
  expect(await writer.value('SELECT 1')).toBe('1');
});

test('a load that is killed half-way is an error that may pass, and leaves no row', async () => {
  const [from, to] = await pair('id INT PRIMARY KEY');
  await server.sql(`INSERT INTO ${bench.database}.${from.table} ${numbers(9000)} SELECT n FROM s`);
  const [victim, blocker] = [await Session.open(server.endpoint), await server.connect({ database: bench.database })];
  onTestFinished(() => [victim, blocker].forEach((each) => each.destroy()));
  await blocker.query(`BEGIN; INSERT INTO ${to.table} VALUES (5000)`);
  victim.set('autocommit = 0');
  const targets = [{ session: victim, table: to }];
  const outcome = transferRows({ reads: [bench.read(from)], targets, mayLoad: true }).catch((error) => error);
  const waits =
    'SELECT COUNT(*) FROM performance_schema.data_locks WHERE object_schema = ? AND lock_status = "WAITING"';
  await expect.poll(() => server.value(waits, [bench.database])).toBe(1);
  await server.sql(`KILL QUERY ${victim.id}`);
  expect(isTransient(await outcome)).toBe(true);
  await victim.run('COMMIT');
  expect(await reader.value(`SELECT COUNT(*) FROM ${to.table}`)).toBe('0');
});

test('a server is loaded only while it allows that, in packets that it takes', async () => {
  const own = await startMysql({ flags: ['--local-infile', '--max-allowed-packet=65536'] });
  onTestFinished(() => own.stop());
  const tight = await openWorkbench(own);
  const definition = 'id INT PRIMARY KEY, b MEDIUMBLOB';
  const [from, to] = [await bench.create(definition), await tight.create(definition)];
  await bench.fill(
    from,
    [8100, 8100, 1, 8180, 9000, 60_000, 8100].map((length) => `REPEAT('\\t', ${length})`),
  );
  const load = (session) =>
    transferRows({ reads: [bench.read(from)], targets: [{ session, table: to }], mayLoad: true });
  await load(tight.writer);
  expect(
    await own.value(
      "SELECT count_star FROM performance_schema.events_statements_summary_global_by_event_name WHERE event_name = 'statement/sql/load'",
    ),
  ).toBeGreaterThan(0);
  const digest = (session, { table }) => session.rows(`SELECT SHA2(b, 256) FROM ${table} ORDER BY id`);
  expect(await digest(tight.reader, to)).toEqual(await digest(reader, from));

  await own.sql(`SET GLOBAL local_infile = OFF; TRUNCATE ${to.database}.${to.table}`);
  await expect(load(tight.writer)).rejects.toBeInstanceOf(NotLoaded);
  await own.sql(`TRUNCATE ${to.database}.${to.table}`);
  const later = await Session.open(own.endpoint);
  expect((await load(later)).rows).toBe(7);
  later.destroy();
  await tight.close();
});
