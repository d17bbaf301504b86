import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@railswitch/contract';
import { insertNew, type Store } from '@railswitch/engine';
import type { FastifyReply } from 'fastify';
import { actorOf } from '../http/index.ts';

const keptMs = 24 * 3600_000;
const touchMs = 2000;
/** A request in flight that goes untouched for this long died with its node. */
const abandonedMs = 10_000;
const pollMs = 100;

/** Gives the stored reply, waiting for it if another request is making it, or else takes the key and gives null. */
async function replyOrClaim({ db }: Store, id: string, fingerprint: string): Promise<string | null> {
  await db
    .deleteFrom('idempotency_keys')
    .where('touched_at', '<', Date.now() - keptMs)
    .execute();
  for (;;) {
    const row = await db.selectFrom('idempotency_keys').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) {
      if (await insertNew(db.insertInto('idempotency_keys').values({ id, fingerprint, touched_at: Date.now() })))
        return null;
    } else if (row.fingerprint !== fingerprint) {
      throw new Problem(
        'bad-request',
        'This Idempotency-Key came with another request before. Use a new key for a new request.',
      );
    } else if (row.reply !== null) {
      return row.reply;
    } else if (row.touched_at < Date.now() - abandonedMs) {
      await db.deleteFrom('idempotency_keys').where('id', '=', id).where('touched_at', '=', row.touched_at).execute();
    } else {
      await sleep(pollMs);
    }
  }
}

/** Runs `create` once for each Idempotency-Key of a caller, on any node, and repeats its reply. A failure is not kept. */
export async function once(store: Store, reply: FastifyReply, create: () => Promise<unknown>): Promise<unknown> {
  const { headers, identity, routeOptions, body, log } = reply.request;
  const key = headers['idempotency-key'];
  if (!key) return create();

  const id = store.digest(JSON.stringify([actorOf(identity), routeOptions.url, key]));
  const stored = await replyOrClaim(store, id, store.digest(JSON.stringify(body)));
  if (stored !== null) {
    reply.header('idempotency-replayed', 'true');
    return JSON.parse(stored);
  }

  const row = store.db.updateTable('idempotency_keys').where('id', '=', id);
  const warn = (err: unknown) => log.warn({ err }, 'an idempotency key was not saved');
  const toucher = setInterval(() => void row.set({ touched_at: Date.now() }).execute().catch(warn), touchMs);
  try {
    const result = await create();
    await row
      .set({ reply: JSON.stringify(result), touched_at: Date.now() })
      .execute()
      .catch(warn);
    return result;
  } catch (error) {
    await store.db.deleteFrom('idempotency_keys').where('id', '=', id).execute().catch(warn);
    throw error;
  } finally {
    clearInterval(toucher);
  }
}
