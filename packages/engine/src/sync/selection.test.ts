import { Session, readTables } from '@railswitch/mysql';
import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeSql } from './selection.ts';

const MEMBERS = Array.from({ length: 20 }, (_, at) => `'m${at}'`).join();

test.each([
  ['an ENUM', "ENUM('m','z''s','a,b')", [1, 2, 3]],
  ['a SET', `SET(${MEMBERS})`, [0, 5, 6, 4000, 900_000]],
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
        const order = parts.map((part) => `t.${part.name} ${part.descending ? 'DESC' : ''}`);
        const keys = async (where) =>
          (await session.rows(`SELECT e + 0, a, b FROM ${database}.t WHERE ${where} ORDER BY ${order.join()}`)).map(
            String,
          );
        const all = await keys('TRUE');
        const range = { after: from === null ? null : all[from], upTo: to === null ? null : all[to] };
        expect(await keys(rangeSql(parts, range))).toEqual(
          all.slice(from === null ? 0 : from + 1, to === null ? undefined : to + 1),
        );
      },
    ),
    { seed: 14, numRuns: 200 },
  );
  session.destroy();
});
