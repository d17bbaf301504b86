import { hash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { MysqlServer } from '@railswitch/sandbox';
import type { QueryOptions } from 'mysql2';
import type { Lab, Row } from '../lab/lab.ts';
import { createTable, settle, TABLE, WIDEN } from '../lab/tables.ts';
import { writeBacklog } from '../tools/races.ts';

const CHUNK_ROWS = 50_000;
const STATEMENT_ROWS = 160;
const PACKET_BYTES = 256 << 10;
const BATCH_KEYS = 2000;
const SORTING = 'SET innodb_ddl_threads = 4, innodb_parallel_read_threads = 2, innodb_ddl_buffer_size = 33554432';

const count = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

/** Gives a function that times statements, made beforehand, which some connections share. */
async function timer(lab: Lab, server: MysqlServer, database: string, width = 4) {
  const connections = await Promise.all(count(width, () => server.connect({ database })));
  lab.onClose(() => connections.map((connection) => connection.destroy()));
  for (const connection of connections) await connection.query("SET transaction_isolation = 'READ-COMMITTED'");
  return async (what: string, jobs: (string | string[] | QueryOptions)[]) => {
    await settle(server);
    const queue = jobs.values();
    await lab.time(what, 'bare SQL', () =>
      Promise.all(
        connections.map(async (connection) => {
          for (const job of queue)
            for (const sql of [job].flat()) await connection.query(typeof sql === 'string' ? { sql } : sql);
        }),
      ),
    );
  };
}

const text = (id: number, length: number) => hash('sha512', `${id}`).slice(0, length);
const cells = (id: number) => [id, id, text(id, 119), text(-id, 59)];

/** A chunk's rows as a move sends them. */
function insertsSql(first: number): string[] {
  const row = (id: number) =>
    `(${cells(id)
      .map((cell) => (typeof cell === 'string' ? `'${cell}'` : cell))
      .join()})`;
  const inserts = count(Math.floor(CHUNK_ROWS / STATEMENT_ROWS), (statement) => {
    const rows = count(STATEMENT_ROWS, (at) => row(first + statement * STATEMENT_ROWS + at));
    return `INSERT INTO copy VALUES ${rows.join()}`;
  });
  return ['BEGIN', ...inserts, 'COMMIT'];
}

function loadData(first: number): QueryOptions {
  const lines = Buffer.from(count(CHUNK_ROWS, (at) => `${cells(first + at).join('\t')}\n`).join(''));
  return {
    sql: "LOAD DATA LOCAL INFILE 'rows' INTO TABLE copy CHARACTER SET binary",
    infileStreamFactory: () =>
      Readable.from(
        count(Math.ceil(lines.length / PACKET_BYTES), (at) =>
          lines.subarray(at * PACKET_BYTES, (at + 1) * PACKET_BYTES),
        ),
      ),
  };
}

async function copying(lab: Lab, server: MysqlServer): Promise<void> {
  const rows = lab.scaled(2_000_000);
  const database = await createTable(server, rows);
  const [time, alone] = [await timer(lab, server, database), await timer(lab, server, database, 1)];
  const emptyCopy = (more = '') =>
    server.sql(
      `USE ${database}; DROP TABLE IF EXISTS copy; CREATE TABLE copy LIKE ${TABLE}; ALTER TABLE copy ${WIDEN}${more}`,
    );
  const starts = count(Math.ceil(rows / CHUNK_ROWS), (at) => at * CHUNK_ROWS + 1);
  const ranges = starts.map((first) => `WHERE id BETWEEN ${first} AND ${first + CHUNK_ROWS - 1}`);
  const copies = ranges.map((range) => `INSERT INTO copy SELECT * FROM ${TABLE} ${range}`);
  const sums = (table: string) =>
    ranges.map((range) => `SELECT SUM(CRC32(CONCAT_WS(',', id, k, c, pad))) FROM ${table} ${range}`);

  await emptyCopy();
  await time('copy with the index in place', copies);
  await emptyCopy(', DROP KEY k_1');
  await alone('copy without it, by one connection', copies);
  await emptyCopy(', DROP KEY k_1');
  await time('copy without it', copies);
  await time('build the index', [`${SORTING}; ALTER TABLE copy ADD KEY (k)`]);
  await time('checksum both tables', [...sums(TABLE), ...sums('copy')]);
  await emptyCopy(', DROP KEY k_1');
  await time('insert rows sent as text, without the index', starts.map(insertsSql));
  await emptyCopy(', DROP KEY k_1');
  await time('load them with LOAD DATA LOCAL instead', starts.map(loadData));
  await server.sql(`DROP DATABASE ${database}`);
}

async function draining(lab: Lab, server: MysqlServer): Promise<void> {
  const rows = lab.scaled(500_000);
  const database = await createTable(server, rows);
  await server.sql(`USE ${database}; CREATE TABLE copy LIKE ${TABLE}; INSERT INTO copy SELECT * FROM ${TABLE}`);
  await writeBacklog(lab, { server, rows, transactions: lab.scaled(100_000) }, database);
  const changed = await server.sql(`SELECT id FROM ${TABLE} t JOIN copy USING (id)
    WHERE (t.k, t.c, t.pad) <> (copy.k, copy.c, copy.pad) ORDER BY id`);
  const batches = count(Math.ceil(changed.length / BATCH_KEYS), (at) => {
    const ids = changed.slice(at * BATCH_KEYS, (at + 1) * BATCH_KEYS).map(({ id }) => id);
    return `REPLACE INTO copy SELECT * FROM ${TABLE} WHERE id IN (${ids.join()})`;
  });
  const time = await timer(lab, server, database);
  await time("write a drain's changed rows once", batches);
  await server.sql(`DROP DATABASE ${database}`);
}

async function creating(lab: Lab, server: MysqlServer): Promise<void> {
  const time = await timer(lab, server, await server.database('bench'), 1);
  const each = (sql: (at: number) => string) => count(lab.scaled(3000, 5), sql);
  const guard = (at: number, event: string) =>
    `CREATE TRIGGER guard_${event}_${at} BEFORE ${event} ON new_${at} FOR EACH ROW SIGNAL SQLSTATE 'HY000'`;
  const create = (name: string) => `CREATE TABLE ${name} (id INT PRIMARY KEY, note VARCHAR(100))`;
  const guarded = (at: number) => [
    create(`new_${at}`),
    ...['INSERT', 'UPDATE', 'DELETE'].map((event) => guard(at, event)),
    `RENAME TABLE new_${at} TO small_${at}`,
  ];
  await time(
    'create the small tables, each with three triggers and a rename',
    each((at) => guarded(at).join(';')),
  );
  await time(
    'create them and no more',
    each((at) => create(`plain_${at}`)),
  );
}

export default {
  title: "MySQL's own time for the statements of a rebuild, a move and a drain, with no tool around them",
  goal: 'none: the other rows are read against these',
  async run(lab) {
    const server = await lab.mysql({ flags: ['--local-infile'] });
    for (const measure of [copying, draining, creating]) await measure(lab, server);
  },
} satisfies Row;
