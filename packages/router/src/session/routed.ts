import { LinkLost } from '../backend/index.ts';
import { SqlError } from '../protocol/index.ts';
import type { Atlas, Route } from '../topology/index.ts';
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
    // A read outside a transaction is right as of its start, so a switch need not wait for its end.
    const alone = request.statement.kind === 'read' && transaction.autocommit && !transaction.open && !client.locked;
    if (alone ? context.holds.cover(route.claims) : !context.holds.admit(client.work, route.claims)) {
      await wait(client, 250);
      continue;
    }
    const { sequence } = wire;
    const earlier = transaction.atlas;
    if (earlier && earlier !== route.atlas && hasMoved(client, request, earlier, route)) {
      await transaction.end('ROLLBACK');
      throw switchedMeanwhile();
    }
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
      context.suspectRules();
      if (!repeatable || waited > fencePatienceMs) throw error;
      await (earlier ? transaction.end('ROLLBACK') : transaction.restart());
      if (earlier) throw switchedMeanwhile();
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

/** A snapshot from before a switch would show the new side as it was while it still followed. */
function hasMoved(client: Client, { target }: Request, earlier: Atlas, route: Route): boolean {
  return route.tables.some(({ ref, layout }) => {
    const named = ref.qualifier === undefined ? target : earlier.target(ref.qualifier, target?.role);
    const before = named && earlier.layoutOf(named, ref.name);
    const places = (shards = layout.shards) => shards.map(({ primary, database }) => `${primary} ${database}`).join();
    const hasSnapshot = [...client.transaction.joined].some(({ server }) =>
      layout.shards.some(({ primary }) => primary === server.name),
    );
    return layout.role === 'primary' && hasSnapshot && places(before?.shards) !== places();
  });
}
