import { type Link, LinkLost } from '../backend/index.ts';
import { SqlError } from '../protocol/index.ts';
import type { Atlas, Claim, Layout, Route } from '../topology/index.ts';
import type { Client } from './client.ts';
import { nextChange } from './context.ts';
import { dispatch } from './dispatch.ts';
import type { Request } from './request.ts';

/** Longer than a lost feed takes to be noticed and made again. */
const fencePatienceMs = 10_000;

/** A read-only server raises the same error number as a fence. */
const isFence = (error: unknown) =>
  SqlError.is(error, 'fenced') && !error.message.startsWith('The MySQL server is running');

const switchedMeanwhile = () =>
  SqlError.of(
    'restartTransaction',
    'Its tables were switched to another server during the transaction, which was rolled back; try restarting transaction',
  );

/** Runs a statement where its tables are, waiting out a switch, and trying again where that is safe. */
export async function runRouted(client: Client, request: Request): Promise<void> {
  const { context, transaction, wire } = client;
  let firstFailure: number | undefined;
  for (;;) {
    if (wire.closed) throw wire.closed;
    if (client.interrupted) throw SqlError.of('interrupted', 'Query execution was interrupted');
    const route = client.route(request.statement, request.target);
    const underWay = transaction.snapshots.size > 0;
    if (underWay && isOvertaken(client, route)) {
      await transaction.end('ROLLBACK');
      throw switchedMeanwhile();
    }
    // A read outside a transaction is right as of its start, so a switch need not wait for its end.
    const alone = request.statement.kind === 'read' && transaction.autocommit && !transaction.open && !client.locked;
    if (alone ? context.holds.cover(route.claims) : !context.holds.admit(client.work, route.claims)) {
      await wait(client, 250);
      continue;
    }
    const { sequence } = wire;

    try {
      return await dispatch(client, request, route);
    } catch (error) {
      // Once the client has had a part of the answer, or a procedure may have committed a part, there is no going back.
      const repeatable = wire.sequence === sequence && !request.statement.pins && !client.locked;
      firstFailure ??= Date.now();
      const waited = Date.now() - firstFailure;
      if (error instanceof LinkLost && repeatable && route.layout && route.layout.role !== 'primary' && waited < 1000)
        continue;
      if (!isFence(error)) throw error;
      context.router.suspectRules();
      if (!repeatable || waited > fencePatienceMs) throw error;
      await (underWay ? transaction.end('ROLLBACK') : transaction.restart());
      if (underWay) throw switchedMeanwhile();
      client.rest();
      if (context.atlas === route.atlas) await wait(client, Math.min(10 + waited / 2, 250));
    }
  }
}

async function wait(client: Client, ms: number): Promise<void> {
  client.held = true;
  await nextChange(client.context, ms);
  client.held = false;
}

/**
 * Whether a switch has passed a transaction by: it has used the old side, or it has a snapshot that would show the
 * new side as it was while it still followed.
 */
function isOvertaken({ transaction, work }: Client, { atlas, claims }: Route): boolean {
  const older = [...transaction.snapshots].filter(([, since]) => since !== atlas);
  if (older.length === 0) return false;
  const places = (layout?: Layout) => String(layout?.shards.map(({ primary, database }) => `${primary} ${database}`));
  const isElsewhere = (under: Atlas, { layout, table = '' }: Claim) =>
    places(layout) !== places(under.layoutOf({ keyspace: layout.keyspace.name, role: 'primary' }, table));
  const isOn = ({ server }: Link, { layout }: Claim) => layout.shards.some(({ primary }) => primary === server.name);
  return (
    [...work].flat().some((claim) => isElsewhere(atlas, claim)) ||
    older.some(([link, since]) => claims.some((claim) => isOn(link, claim) && isElsewhere(since, claim)))
  );
}
