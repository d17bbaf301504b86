import type { Check, Side } from '@railswitch/contract';
import { ifError, quoteId, quoteText, type Session, groupBy } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { checkServer, fail } from '../../preflight/index.ts';
import { type Connected, type Layout, serversOf } from '../facts.ts';

/** The stream makes do with fewer workers, but a switch needs these. */
const CONNECTIONS = 6;

/** MySQL runs a trigger, view, routine or event as its definer. Where the account may not look, MySQL objects later. */
async function checkDefiners(session: Session, server: string, definers: string[]): Promise<Check[]> {
  if (definers.length === 0) return [];
  const isSystem = (who: string) =>
    `EXISTS (SELECT 1 FROM mysql.global_grants g WHERE priv = 'SYSTEM_USER' AND CONCAT(g.user, '@', g.host) = ${who})`;
  const rows = await session
    .rows(
      `SELECT CONCAT(user, '@', host) account, ${isSystem("CONCAT(u.user, '@', u.host)")}
         AND CURRENT_ROLE() = 'NONE' AND NOT ${isSystem('CURRENT_USER()')}
       FROM mysql.user u HAVING account IN (${definers.map(quoteText).join()})`,
    )
    .catch(ifError(['denied'], null));
  return definers.flatMap((definer) => {
    const found = rows?.find(([account]) => account === definer);
    if (!rows || found?.[1] === '0') return [];
    const at = definer.lastIndexOf('@');
    const account = `${quoteId(definer.slice(0, at))}@${quoteId(definer.slice(at + 1))}`;
    const what = `${definer}, the definer of a trigger, view, routine or event that moves,`;
    return found
      ? fail(
          'definers',
          `${what} is a system account, and ours is not.`,
          'Grant ours SYSTEM_USER, or give those objects another definer.',
          server,
        )
      : fail(
          'definers',
          `${what} does not exist there.`,
          `CREATE USER ${account}; then grant it what it has on the other side.`,
          server,
        );
  });
}

/** Every server is both read and written, since either side may come to follow the other. */
export async function checkServers(context: Connected, layout: Layout, definers: string[]): Promise<Check[]> {
  const shards = (['source', 'target'] satisfies Side[]).flatMap((use) =>
    layout[use].shards.map((shard) => ({ ...shard, use })),
  );
  const uuids = new Map<string, string>();
  const checks = await settle(
    [...groupBy(shards, ({ primary }) => primary)].map(([server, group]) =>
      context.sessions.use(server, async (session) => {
        uuids.set(server, session.serverUuid);
        const databases = group.map(({ database }) => database);
        const needs = { server, databases, use: group[0].use, connections: CONNECTIONS, definers };
        return [...(await checkServer(session, needs)), ...(await checkDefiners(session, server, definers))];
      }),
    ),
  );
  for (const server of serversOf(layout.bystanders)) {
    uuids.set(server, await context.sessions.use(server, async (session) => session.serverUuid));
  }
  const homes = groupBy(
    [...shards, ...layout.bystanders],
    ({ primary, database }) => `${uuids.get(primary)}:${database}`,
  );
  const shared = [...homes.values()].flatMap(([first, second]) => {
    if (!first || !second) return [];
    const alias =
      first.primary === second.primary ? '' : ` ${first.primary} and ${second.primary} are one MySQL server.`;
    const detail = `Shards ${first.range} and ${second.range} would both be the database ${first.database}.${alias}`;
    return fail('same-database', detail, 'Give every shard, on both sides, a database of its own.', second.primary);
  });
  return [...shared, ...checks.flat()];
}
