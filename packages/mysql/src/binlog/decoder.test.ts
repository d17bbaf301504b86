import { numbers, sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableKey } from '../catalog/table-id.ts';
import { Decoder } from './decoder.ts';
import { Dump } from './dump.ts';
import { stage } from './test-stage.ts';
import { binlogEnd, executedGtids } from './index.ts';
import { readRowEvent } from './row-event.ts';

const server = await sharedMysql('a');
const [rotate, xid, gtid] = [4, 16, 33];

/** The events, as bytes, of a few transactions on a table of many types, with nobody else's among them. */
async function record() {
  const { database, session, watch, write } = await stage(
    server,
    `CREATE TABLE t (j JSON, b BLOB, d DECIMAL(20,5), e ENUM('a'), t TIME(3), s CHAR(3), at TIMESTAMP(2), id BIGINT PRIMARY KEY)`,
  );
  const begin = await binlogEnd(session);
  const from = await executedGtids(session);
  const marker = 'cccccccc-0000-0000-0000-' + database.slice(-10).padStart(12, '0');
  const statements = [
    `INSERT INTO t ${numbers(3)} SELECT JSON_OBJECT('n', REPEAT('x', 99)), 'b', -1.5, 'a', '-1:02:03', 's', NOW(), n FROM s`,
    "UPDATE t SET j = JSON_REPLACE(j, '$.n', 1)",
    'SET binlog_transaction_compression = ON; DELETE FROM t',
    'DROP TABLE t',
  ];
  await write("SET binlog_row_value_options = 'PARTIAL_JSON'");
  for (const [i, sql] of statements.entries()) await write(`SET gtid_next = '${marker}:${i + 1}'; ${sql}`);
  await write('SET gtid_next = AUTOMATIC');

  const end = await binlogEnd(session);
  const events: Buffer[] = [];
  await new Promise((resolve, reject) => {
    const dump = new Dump(server.endpoint, reject);
    let ours = true;
    dump.start({ gtidSet: from.toString() }, () => (bytes, start, stop) => {
      const event = Buffer.from(bytes.subarray(start, stop));
      if (event[4] === gtid) ours = event.toString('hex', 20, 36) === marker.replaceAll('-', '');
      if (ours) events.push(event);
      if (!event.includes(`DROP TABLE`) || !ours) return;
      dump.close();
      resolve(null);
    });
  });
  return { events, begin, end, watched: watch('t', 'id', 'b', 'd', 'e', 't', 's', 'at') };
}

function decode(events, watched, foldCase = false, padding = 0) {
  const changes = [];
  const decoder = new Decoder(
    { serverUuid: '', checksums: true, foldCase },
    {
      rows: (body, format, map, at) =>
        map.key === tableKey(watched.table, foldCase) && changes.push(...readRowEvent(body, format, map, watched, at)),
      statement: (change) => changes.push(change),
      finished: () => {},
    },
  );
  for (const event of events) {
    const steps = decoder.read(event, 0, event.length - padding);
    while (steps && !steps.next().done);
  }
  return { changes, position: decoder.position };
}

function synthetic(type, endOffset, body = Buffer.alloc(8)) {
  const event = Buffer.concat([Buffer.alloc(19), body, Buffer.alloc(4)]);
  event[4] = type;
  event.writeUInt32LE(endOffset % 2 ** 32, 13);
  return event;
}
const rotation = (name) =>
  synthetic(rotate, 0, Buffer.concat([Buffer.from([4, 0, 0, 0, 0, 0, 0, 0]), Buffer.from(name)]));

test('zongji hands over whole, undecoded events, starting with the name of the file', async () => {
  const { events, begin, end, watched } = await record();
  expect(events.map((event) => event.readUInt32LE(9))).toEqual(events.map((event) => event.length));
  expect(events[0][4]).toBe(rotate);
  expect(events.map((event) => event[4])).toEqual(expect.arrayContaining([gtid, xid, 39, 40]));
  const { changes, position } = decode(events, watched);
  expect(changes.map(({ operation, type, keys }) => [operation ?? type, keys?.length])).toEqual([
    ['insert', 3],
    ['update', 3],
    ['delete', 3],
    ['statement', undefined],
  ]);
  // Other tests' writes may rotate the log at any moment.
  expect(position.file).toBeGreaterThanOrEqual(begin.file);
  expect(position.file).toBeLessThanOrEqual(end.file);
});

test('letter case is ignored in names only where the server ignores it', async () => {
  const { events, watched } = await record();
  const shouted = { ...watched, table: { ...watched.table, table: 'T' } };
  expect([true, false].map((foldCase) => decode(events, shouted, foldCase).changes.length)).toEqual([4, 1]);
});

test('damaged events end in changes or in an error, never in a hang or a read beyond them', async () => {
  const { events, watched } = await record();
  const damage = fc.array(fc.tuple(fc.nat(events.length - 1), fc.nat(), fc.option(fc.nat(255))), {
    minLength: 1,
    maxLength: 4,
  });
  const outcome = (damaged, padding) => {
    // The event lies in a larger buffer, as it does in a network chunk.
    const inChunk = damaged.map((event) => Buffer.concat([event, Buffer.alloc(64, padding)]));
    try {
      return JSON.stringify(
        decode(inChunk, watched, false, 64).changes.map(({ type, keys, sql }) => [type, keys, sql]),
      );
    } catch (error) {
      return error instanceof Error ? 'error' : 'not an Error';
    }
  };
  const outcomes = new Set();
  const property = fc.property(damage, (edits) => {
    const damaged = events.map((event) => Buffer.from(event));
    for (const [i, at, byte] of edits) {
      if (byte === null) damaged[i] = damaged[i].subarray(0, at % (damaged[i].length + 1));
      else damaged[i][at % damaged[i].length] = byte;
    }
    const result = outcome(damaged, 0x00);
    expect(outcome(damaged, 0xff)).toBe(result);
    outcomes.add(result);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(outcomes).toContain('error');
  expect(outcomes).not.toContain('not an Error');
  expect(outcomes.size).toBeGreaterThan(10);
});

test.each([0, 1, 26, 34, 43, 160, 255])('an event of type %i stops the stream', (type) => {
  expect(() => decode([synthetic(type, 100)], null)).toThrow(/unknown|no GTID|failed to log/);
});

test('past 4 GiB the position never runs ahead or back, and the rotation carries it on', () => {
  const events = [
    rotation('bin.log.000007'),
    synthetic(xid, 2 ** 31 + 5),
    synthetic(xid, 2 ** 32 - 9),
    synthetic(xid, 2 ** 32 + 70),
  ];
  expect(decode(events, null).position).toMatchObject({ file: 7, offset: 2 ** 32 - 9 });
  expect(decode([...events, rotation('bin.log.000008')], null).position).toMatchObject({ file: 8, offset: 4 });
});

test('a heartbeat moves the position only in the file that it names', () => {
  const heartbeat = (name) =>
    decode([rotation('bin.000008'), synthetic(27, 900, Buffer.from(name))], null).position.offset;
  expect([heartbeat('bin.000008'), heartbeat('bin.000007')]).toEqual([900, 4]);
});
