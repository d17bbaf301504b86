import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as protocol from './index.ts';

const { Deframer, eof, frame, ok, Response, resultHead, row, SqlError, Status, textColumn } = protocol;
const seed = 3;
const bytes = (maxLength) => fc.uint8Array({ maxLength, size: 'max' }).map((array) => Buffer.from(array));
const cuts = fc.array(fc.integer({ min: 1, max: 1500 }), { minLength: 1 });

function* pieces(stream, sizes) {
  for (let at = 0, turn = 0; at < stream.length; turn++)
    yield Buffer.from(stream.subarray(at, (at += sizes[turn % sizes.length])));
}

test('messages come out as they went in, however the stream is cut', () => {
  const property = fc.property(fc.array(bytes(300)), cuts, (messages, sizes) => {
    const [deframer, found] = [new Deframer(300), []];
    for (const piece of pieces(frame(messages, { sequence: 0 }), sizes)) {
      deframer.push(piece);
      for (let next = deframer.next(); next; next = deframer.next()) found.push(next);
    }
    expect(found).toEqual(messages);
  });
  fc.assert(property, { seed });
});

test('a response ends at its last byte and is only renumbered, however it is cut', () => {
  const columns = [textColumn('a')];
  const results = fc.array(fc.option(fc.array(fc.option(bytes(1500)), { maxLength: 4 })), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(results, cuts, fc.boolean(), (sets, sizes, fails) => {
    const messages = sets.flatMap((cells, at) => {
      const status = fails || at < sets.length - 1 ? Status.moreResults : 0;
      return cells
        ? [...resultHead(columns, status), ...cells.map((cell) => row([cell], columns, false)), eof(status)]
        : [ok(status)];
    });
    const error = fails ? [SqlError.of('fenced', 'moved').payload] : [];
    const response = new Response('results', { sequence: 250 });
    const passed = [];
    for (const piece of pieces(frame([...messages, ...error], { sequence: 1 }), sizes)) {
      expect(response.done).toBe(false);
      passed.push(response.take(piece));
    }
    expect([response.done, response.error?.message]).toEqual([true, fails ? 'moved' : undefined]);
    expect(Buffer.concat(passed).equals(frame(messages, { sequence: 250 }))).toBe(true);
  });
  fc.assert(property, { seed });
});

test('an execution and a binary row read back as they were written, NULLs included', () => {
  const property = fc.property(fc.array(fc.option(bytes(300)), { maxLength: 20, size: 'max' }), (cells) => {
    const execution = { cursor: 1, parameters: cells.map((value) => ({ type: protocol.Type.blob, value })) };
    const bindings = { count: cells.length, types: undefined, longData: new Map() };
    expect(protocol.parseExecute(protocol.execute(7, execution), bindings)).toEqual(execution);
    const columns = cells.map(() => textColumn('a'));
    expect(protocol.parseRow(row(cells, columns, true), columns, true)).toEqual(cells);
  });
  fc.assert(property, { seed });
});

test("any bytes get a parser's answer or a MySQL error", () => {
  const login = { capabilities: protocol.offered, collation: 255 };
  const parsers = [
    (payload) => protocol.parseLogin(payload),
    (payload) => protocol.parseLogin(Buffer.concat([protocol.loginHead(protocol.offered, 255), payload])),
    (payload) => protocol.parseChangeUser(payload, login),
    (payload) => protocol.parseGreeting(payload),
    (payload) => protocol.parseColumn(payload),
    (payload) =>
      protocol
        .parseExecute(payload, { count: 2, types: undefined, longData: new Map() })
        .parameters.map(protocol.parameterValue),
    (payload) => protocol.parameterValue({ type: payload[0] ?? 0, value: payload.subarray(1) }),
    (payload) => new Response('results', { sequence: 1 }).take(frame([payload], { sequence: 1 })),
  ];
  const property = fc.property(fc.oneof(bytes(12), bytes(70)), (payload) => {
    for (const parse of parsers) {
      try {
        parse(payload);
      } catch (error) {
        expect(error).toBeInstanceOf(SqlError);
      }
    }
  });
  fc.assert(property, { seed, numRuns: 1500 });
});
