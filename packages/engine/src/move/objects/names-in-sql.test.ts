import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentions, requalify } from './names-in-sql.ts';

const source = (sql, sqlMode = '') => ({ sql, sqlMode });
const moved = new Set(['orders']);

test('finds tables and routines, but not columns, strings or other databases', () => {
  const sql = `BEGIN INSERT INTO \`audit\` SELECT NEW.users, 'FROM text' FROM (a JOIN other.b), shop.c
    ON DUPLICATE KEY UPDATE total = price(1); CALL notify; -- FROM comment
    END`;
  expect([...mentions(source(sql), 'shop')]).toEqual(expect.arrayContaining(['audit', 'a', 'c', 'price', 'notify']));
  for (const name of ['users', 'text', 'b', 'other', 'total', 'comment'])
    expect(mentions(source(sql), 'shop')).not.toContain(name);
});

test('renames the database only where it qualifies something that moves', () => {
  const sql = "SELECT shop.id, 'shop.orders', `shop`.`orders`.id FROM shop.orders JOIN shop.stays shop";
  expect(requalify(source(sql), 'shop', 'bank', moved)).toBe(
    "SELECT shop.id, 'shop.orders', `bank`.`orders`.id FROM bank.orders JOIN shop.stays shop",
  );
  expect(requalify(source('DELETE FROM "shop".orders', 'ANSI_QUOTES'), 'shop', 'b-1', moved)).toBe(
    'DELETE FROM `b-1`.orders',
  );
  expect(requalify(source('DELETE FROM shop.orders'), 'shop', 'order', moved)).toBe('DELETE FROM order.orders');
});

test('any text comes back from a round trip as it was', () => {
  const piece = fc.constantFrom('shop', '`shop`', '.', 'orders', ' ', "'", '/*', '*/', '-- ', '\n', '(', 'é');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const there = requalify(source(pieces.join('')), 'shop', 'bank', moved);
      expect(requalify(source(there), 'bank', 'shop', moved)).toBe(pieces.join(''));
    }),
    { seed: 7, numRuns: 500 },
  );
});
