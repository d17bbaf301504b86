import { type CleanedUp, type Leftover, Problem } from '@railswitch/contract';
import { type Endpoint, ifError, quoteId, quoteTable, quoteText, Session, type TableName } from '@railswitch/mysql';
import { underDdlLock } from '../locks/index.ts';
import { withSession } from './connect.ts';
import { isOurs } from './keyspaces.ts';

/** A leftover, with the statement that removes it and the tables which that locks. */
interface Found {
  leftover: Leftover;
  sql: string;
  tables: TableName[];
}
type KnownJobs = () => Promise<Set<string>>;

const fences = '`_railswitch`.`fence`';
const LOCK_THRESHOLD_MS = 1000;
const PATIENCE_MS = 30_000;

const risks = {
  rows: 'It holds rows, and may be their only copy. Look at them first.',
  fence: 'It keeps writes off a table whose data has moved. Without it, writes there would be accepted and lost.',
  stop: "It refuses writes because the table's own triggers were being replaced. Check that they all exist first.",
};

const jobOf = (name: string) => name.slice('_rs_'.length, '_rs_'.length + 8);
const texts = async (session: Session, sql: string) =>
  (await session.rows(sql)).map((row) => row.map((cell) => cell ?? ''));

function describe(kind: Leftover['kind'], database: string, name: string, rest: Partial<Leftover>): Leftover {
  const id = [kind, database, name].map(encodeURIComponent).join('/');
  return { id, kind, job: jobOf(name), database, name, bytes: 0, risk: null, ...rest };
}

async function findData(session: Session): Promise<Found[]> {
  const listed = await texts(
    session,
    `SELECT table_schema, table_name, data_length + index_length FROM information_schema.tables
     WHERE table_type = 'BASE TABLE' AND (LEFT(table_name, 4) = '_rs_' OR LEFT(table_schema, 4) = '_rs_')`,
  );
  const tables = listed.map(([database = '', table = '', bytes]) => ({ database, table, bytes: Number(bytes) }));
  const databases = (await texts(session, 'SELECT schema_name FROM information_schema.schemata')).flat().filter(isOurs);
  return [
    ...tables
      .filter(({ database, table }) => isOurs(table) && !isOurs(database))
      .map((table) => ({
        leftover: describe('table', table.database, table.table, { bytes: table.bytes }),
        sql: `DROP TABLE IF EXISTS ${quoteTable(table)}`,
        tables: [table],
      })),
    ...databases.map((name) => {
      const members = tables.filter(({ database }) => database === name);
      const bytes = members.reduce((sum, member) => sum + member.bytes, 0);
      return {
        leftover: describe('database', name, name, { bytes }),
        sql: `DROP DATABASE IF EXISTS ${quoteId(name)}`,
        tables: members,
      };
    }),
  ];
}

async function findFences(session: Session): Promise<Found[]> {
  const rows = await texts(session, `SELECT id, is_open FROM ${fences}`).catch(ifError(['no-such-table'], []));
  return rows.map(([id = '', open]) => ({
    leftover: describe('fence', '_railswitch', id, { job: id.slice(0, 8), risk: open === '1' ? null : risks.fence }),
    sql: `DELETE FROM ${fences} WHERE id = ${quoteText(id)}`,
    tables: [],
  }));
}

/** Those on our own tables go with their table. A guard is harmless only while its fence is there and open. */
async function findTriggers(session: Session, fenceRows: Found[]): Promise<Found[]> {
  const rows = await texts(
    session,
    `SELECT trigger_schema, trigger_name, event_object_table, action_statement FROM information_schema.triggers
     WHERE LEFT(trigger_name, 4) = '_rs_'`,
  );
  const open = fenceRows.filter(({ leftover }) => !leftover.risk).map(({ leftover }) => quoteText(leftover.name));
  return rows
    .filter(([database = '', name = '', table = '']) => isOurs(name) && !isOurs(database) && !isOurs(table))
    .map(([database = '', name = '', table = '', body = '']) => {
      const risk = name.includes('_stop_') ? risks.stop : open.some((id) => body.includes(id)) ? null : risks.fence;
      return {
        leftover: describe('trigger', database, name, { risk }),
        sql: `DROP TRIGGER IF EXISTS ${quoteId(database)}.${quoteId(name)}`,
        tables: [{ database, table }],
      };
    });
}

/** In the order of removal: a guard must go before the fence that it reads. */
async function find(session: Session, knownJobs: KnownJobs): Promise<Found[]> {
  const fenceRows = await findFences(session);
  const all = [...(await findTriggers(session, fenceRows)), ...(await findData(session)), ...fenceRows];
  // Read last, so that a workflow that began meanwhile is not taken for a lost one.
  const known = await knownJobs();
  const lost = all.filter(({ leftover }) => !known.has(leftover.job));
  for (const { leftover, tables } of lost.filter((each) => each.leftover.kind !== 'trigger')) {
    // A table that cannot be read may hold anything.
    const filled = tables.map((table) => session.value(`SELECT 1 FROM ${quoteTable(table)} LIMIT 1`).catch(() => true));
    if ((await Promise.all(filled)).some(Boolean)) leftover.risk = risks.rows;
  }
  return lost;
}

/** What workflows that the store does not know have left on a server. */
export function listLeftovers(endpoint: Endpoint, knownJobs: KnownJobs): Promise<Leftover[]> {
  return withSession(endpoint, async (session) => (await find(session, knownJobs)).map(({ leftover }) => leftover));
}

async function remove(endpoint: Endpoint, session: Session, chosen: Found[]): Promise<void> {
  const sessions = {
    open: () => Session.open(endpoint),
    use: <T>(_: string, work: (lent: Session) => Promise<T>) => work(session),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS + chosen.length * 100);
  const [tables, statements] = [chosen.flatMap((each) => each.tables), chosen.map(({ sql }) => sql)];
  await underDdlLock(sessions, endpoint.host, tables, { thresholdMs: LOCK_THRESHOLD_MS, signal }, statements).catch(
    (cause: unknown) => {
      if (!signal.aborted) throw cause;
      throw new Problem('blocked', 'A long transaction holds one of the tables. Clean up again once it has ended.', {
        cause,
      });
    },
  );
}

/** Removes the leftovers with these ids, or else all that carry no risk. */
export function cleanUpLeftovers(endpoint: Endpoint, knownJobs: KnownJobs, ids?: string[]): Promise<CleanedUp> {
  return withSession(endpoint, async (session) => {
    const found = await find(session, knownJobs);
    const present = new Set(found.map(({ leftover }) => leftover.id));
    const unknown = ids?.find((id) => !present.has(id));
    if (unknown) throw new Problem('not-found', `${unknown} is not a leftover on this server. List them again.`);

    const named = ids && new Set(ids);
    const wanted = ({ id, risk }: Leftover) => named?.has(id) ?? risk === null;
    const leftovers = found.map(({ leftover }) => leftover);
    // A guard whose fence is missing refuses every write, so a fence stays as long as any of its guards does.
    const guarded = new Set(leftovers.filter((each) => each.kind === 'trigger' && !wanted(each)).map(({ job }) => job));
    const goes = (leftover: Leftover) => wanted(leftover) && !(leftover.kind === 'fence' && guarded.has(leftover.job));
    await remove(
      endpoint,
      session,
      found.filter(({ leftover }) => goes(leftover)),
    );
    return { removed: leftovers.filter(goes), kept: leftovers.filter((leftover) => !goes(leftover)) };
  });
}
