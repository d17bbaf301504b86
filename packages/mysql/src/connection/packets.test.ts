import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frame, packetReader } from './packets.ts';

function received(stream, sizes) {
  const payloads = [];
  const read = packetReader((buffer, start, end) => payloads.push(buffer.subarray(start, end)));
  for (let at = 0, turn = 0; at < stream.length; turn++) read(stream.subarray(at, (at += sizes[turn % sizes.length])));
  return payloads;
}

test('payloads come back whole however the stream is cut', () => {
  const payloads = fc.array(fc.uint8Array({ maxLength: 400, size: 'max' }).map((bytes) => Buffer.from(bytes)));
  const sizes = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1 });
  fc.assert(
    fc.property(payloads, sizes, (sent, cuts) => {
      expect(received(Buffer.concat(sent.flatMap((payload) => frame([payload]))), cuts)).toEqual(sent);
    }),
    { seed: 3 },
  );
});

test.each([0xfffffe, 0xffffff, 0x1000000, 2 * 0xffffff])('a payload of %i bytes spans packets', (length) => {
  const payload = Buffer.alloc(length, 'abcdefg');
  const payloads = received(Buffer.concat(frame([payload.subarray(0, 1), payload.subarray(1)])), [65_536]);
  expect(payloads.map((each) => each.equals(payload))).toEqual([true]);
});
