import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capitalized, mentions, requalify } from './names-in-sql.ts';

const source = (sql, sqlMode = '') => ({ sql, sqlMode });
const moved = { has: (name) => name === 'orders', fold: (name) => name };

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

test('a column of a table that is named like the database keeps its qualifier', () => {
  const sql = (database) => `INSERT INTO ${database}.orders SELECT shop.orders, IF(a, shop.orders, 0)
    FROM shop, ${database}.orders WHERE shop.orders = ${database}.orders.id ON DUPLICATE KEY UPDATE shop.orders = 1`;
  expect(requalify(source(sql('shop')), 'shop', 'bank', moved)).toBe(sql('bank'));
});

test('finds tables in another letter case, but not columns or functions', () => {
  const sql = "SELECT USER(), Orders, 'Orders', oRders.id FROM ORDERS, shop.User JOIN orders";
  expect(capitalized(source(sql), new Set(['orders', 'user']))).toEqual(['oRders', 'ORDERS', 'User']);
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
