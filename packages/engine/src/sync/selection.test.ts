import { Session, keyInSql, readTables } from '@railswitch/mysql';
import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeSql } from './selection.ts';

const MEMBERS = Array.from({ length: 64 }, (_, at) => `'m${at}'`).join();

test.each([
  ['an ENUM', "ENUM('m','z''s','a,b')", [1, 2, 3]],
  [
    'a SET',
    `SET(${MEMBERS})`,
    [0, 5, 6, 4000, 1n << 60n, (1n << 60n) + 1n, (1n << 63n) + 1n, (1n << 63n) + 2n, (1n << 64n) - 1n],
  ],
])('a range holds exactly the rows between its bounds in a mixed-direction index on %s', async (_, type, leading) => {
  const server = await sharedMysql('a');
  const database = await server.database();
  const rows = leading.flatMap((e) => [-1, 0, 5].flatMap((a) => [1, 2].map((b) => [e, a, b])));
  await server.sql(`CREATE TABLE ${database}.t (e ${type}, a INT, b INT); INSERT INTO ${database}.t VALUES ?`, [rows]);
  const session = await Session.open(server.endpoint);
  const [{ columns }] = await readTables(session, database);
  const place = fc.option(fc.nat(rows.length - 1));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.boolean(), { minLength: 3, maxLength: 3 }),
      place,
      place,
      async (descending, from, to) => {
        const parts = columns.map((column, at) => ({ name: column.name, column, descending: descending[at] }));
        // An index has a SET's 64th member last, whereas a sort puts it first.
        const order = parts.map(({ name }, at) => `${at === 0 ? 1 : name} ${descending[at] ? 'DESC' : ''}`);
        const keys = async (where) =>
          (
            await session.rows(
              `SELECT CAST(e AS UNSIGNED), a, b FROM ${database}.t WHERE ${where} ORDER BY ${order.join()}`,
            )
          ).map(String);
        const all = await keys('TRUE');
        const range = { after: from === null ? null : all[from], upTo: to === null ? null : all[to] };
        expect(await keys(rangeSql(parts, range))).toEqual(
          all.slice(from === null ? 0 : from + 1, to === null ? undefined : to + 1),
        );
      },
    ),
    { seed: 14, numRuns: 200 },
  );
  for (const [e, a, b] of rows) {
    const where = keyInSql(['e', 'a', 'b'], [`+${e},${a},${b}`]);
    expect(await session.value(`SELECT COUNT(*) FROM ${database}.t WHERE ${where}`)).toBe('1');
  }
  session.destroy();
});
