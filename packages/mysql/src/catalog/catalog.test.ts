import { sharedMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { quoteId, Session } from '../connection/index.ts';
import * as catalog from './index.ts';

const server = await sharedMysql('a');
const database = await server.database();
const session = await Session.open(server.endpoint);
await session.run(`USE ${database}`);
afterAll(async () => {
  await session.run(`DROP DATABASE ${database}`);
  session.destroy();
});

async function create(name, definition) {
  await session.run(`CREATE TABLE ${quoteId(name)} ${definition}`);
  return (await catalog.readTables(session, database, [name, 'missing', '😀']))[0];
}

test('tells generated columns from expression defaults, and sees invisible ones', async () => {
  const table = await create(
    "it's `<b>`",
    `(id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY, s INT AS (1) STORED, v INT AS (2), h VARCHAR(3) CHARSET latin1 NOT NULL
      DEFAULT '' INVISIBLE, c DATETIME DEFAULT CURRENT_TIMESTAMP, e ENUM(' unsigned')) PARTITION BY HASH (id)`,
  );
  expect(table).toMatchObject({ table: "it's `<b>`", engine: 'InnoDB', partitioned: true });
  expect(table.columns).toMatchObject([
    { name: 'id', position: 0, unsigned: true, autoIncrement: true, nullable: false, hasDefault: false, charset: null },
    { generated: 'stored' },
    { generated: 'virtual' },
    { invisible: true, charset: 'latin1', collation: 'latin1_swedish_ci', octets: 3, hasDefault: true },
    { generated: null, hasDefault: true },
    { unsigned: false, position: 5 },
  ]);
});

test("indexes come in the server's order, and the row key is the one InnoDB clusters on", async () => {
  const table = await create(
    'keys',
    `(a INT NOT NULL, z INT NOT NULL, n INT, t VARCHAR(9) NOT NULL, KEY y (n DESC, (n + 1)) INVISIBLE, KEY b (a),
      UNIQUE n (n), UNIQUE p (t(3)), UNIQUE z (z, a), UNIQUE a (a))`,
  );
  const shown = await catalog.showCreateTable(session, table);
  expect(table.indexes.map(({ name }) => name)).toEqual([...shown.matchAll(/KEY `(\w)`/g)].map((match) => match[1]));
  expect(table.indexes.find(({ name }) => name === 'y')).toMatchObject({
    unique: false,
    visible: false,
    parts: [{ column: 'n', descending: true, prefix: null }, { column: null }],
  });
  expect(catalog.rowKey(table).columns.map(({ name }) => name)).toEqual(['z', 'a']);
  expect(catalog.rowKey(await create('keyless', '(n INT UNIQUE)'))).toBeNull();
});

test('counters are exact and fresh', async () => {
  const table = await create('counted', '(id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY)');
  await session.script(['BEGIN', 'INSERT INTO counted VALUES (9007199254740992)', 'ROLLBACK']);
  const counters = await catalog.readAutoIncrements(session, [{ database, table: 'missing' }, table]);
  expect(counters).toEqual([null, 9007199254740993n]);
});

test('foreign keys are found across databases, with their columns in order', async () => {
  await create(
    'child',
    `(x INT, y INT, UNIQUE f (y, x), CONSTRAINT f FOREIGN KEY (y, x) REFERENCES elsewhere.p (b, a) ON DELETE SET NULL)`,
  );
  expect((await catalog.readForeignKeys(session)).filter(({ child }) => child.database === database)).toEqual([
    {
      name: 'f',
      child: { database, table: 'child' },
      columns: ['y', 'x'],
      parent: { database: 'elsewhere', table: 'p' },
      parentColumns: ['b', 'a'],
      onUpdate: 'NO ACTION',
      onDelete: 'SET NULL',
    },
  ]);
});

test('a trigger made again keeps its text, settings, definer and order', async () => {
  await create('fired', '(s VARCHAR(40) CHARSET utf8mb4)');
  const author = await server.connect({ database, multipleStatements: false });
  for (const sql of [
    "CREATE TRIGGER a BEFORE INSERT ON fired FOR EACH ROW SET NEW.s = CONCAT(NEW.s, 'it''s \\\\ 😀', _latin1 X'E9')",
    "SET sql_mode = 'ANSI_QUOTES,PIPES_AS_CONCAT,NO_BACKSLASH_ESCAPES', NAMES latin1",
    `CREATE TRIGGER "z FOR EACH ROW z" BEFORE INSERT ON fired FOR EACH ROW PRECEDES a BEGIN SET NEW."s" = NEW.s || '\\'; END`,
  ]) {
    await author.query(sql);
  }
  await author.end();
  await session.run("INSERT INTO fired VALUES ('')");
  const triggers = await catalog.readTriggers(session, database, ['fired']);
  await session.script(triggers.map(({ name }) => `DROP TRIGGER ${quoteId(name)}`));
  await session.script(triggers.flatMap(catalog.createTriggerSql));
  await session.run("INSERT INTO fired VALUES ('')");
  expect(await catalog.readTriggers(session, database)).toEqual(triggers);
  expect(await session.rows('SELECT s FROM fired')).toEqual([["\\it's \\ 😀é"], ["\\it's \\ 😀é"]]);

  await expect(session.script(catalog.createTriggerSql(triggers[0]))).rejects.toThrow(/already exists/);
  expect(await session.value('SELECT "é"')).toBe('é');
});

test('views, routines and events are listed apart from tables', async () => {
  await session.script([
    'CREATE VIEW seen AS SELECT 41',
    'CREATE PROCEDURE called() DO 42',
    'CREATE EVENT due ON SCHEDULE EVERY 1 DAY DISABLE DO DO 43',
  ]);
  expect(await catalog.listTables(session, database)).not.toContain('seen');
  expect(await catalog.readTables(session, database, ['seen'])).toEqual([]);
  expect(await catalog.readRoutines(session, database)).toEqual([
    { name: 'called', definition: expect.stringContaining('42') },
  ]);
  expect(await catalog.readEvents(session, database)).toMatchObject([
    { name: 'due', definition: expect.stringContaining('43') },
  ]);
});
