import { setMaxListeners } from 'node:events';
import type { Store } from '@railswitch/engine';
import type { Logger } from 'pino';
import { post, postTimeoutMs } from './post.ts';

/** The waits after each failed attempt: about ten hours in all. */
const retrySeconds = [1, 5, 30, 120, 600, 1800, 3600, 3 * 3600, 5 * 3600];
/** If the node that claimed a delivery dies, another sends it after this long. */
const claimMs = 3 * postTimeoutMs;

/** Sends the deliveries that are due. Nodes claim each attempt in the store, so only one of them makes it. */
export class Courier {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #stop = new AbortController();
  /** By webhook, so that a slow one holds up no other. */
  readonly #rounds = new Map<string, Promise<void>>();

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
    setMaxListeners(0, this.#stop.signal);
  }

  async sendDue(): Promise<void> {
    for (const { webhook } of await this.#due().select('webhook').distinct().execute()) {
      if (this.#rounds.has(webhook)) continue;
      const round = this.#round(webhook).catch((err: unknown) =>
        this.#log.error({ err, webhook }, 'webhooks could not be sent'),
      );
      this.#rounds.set(
        webhook,
        round.finally(() => this.#rounds.delete(webhook)),
      );
    }
  }

  async attempt(id: string, attemptsBefore: number, retries = retrySeconds): Promise<void> {
    const { db, unseal } = this.#store;
    const attempts = attemptsBefore + 1;
    const row = db.updateTable('webhook_deliveries').where('id', '=', id);
    const claim = await row
      .set({ attempts, due_at: Date.now() + claimMs })
      .where('attempts', '=', attemptsBefore)
      .executeTakeFirst();
    if (!claim.numUpdatedRows) return;
    const delivery = await db
      .selectFrom('webhook_deliveries')
      .innerJoin('webhooks', 'name', 'webhook')
      .select(['webhook', 'url', 'secret', 'event', 'body'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!delivery) {
      await db.deleteFrom('webhook_deliveries').where('id', '=', id).execute();
      return;
    }

    const error = await post(
      { ...delivery, id, url: unseal(delivery.url), secret: unseal(delivery.secret) },
      this.#stop.signal,
    );
    const wait = retries[attemptsBefore];
    const state = error === null ? 'delivered' : wait === undefined ? 'failed' : 'pending';
    if (error) this.#log.warn({ webhook: delivery.webhook, attempts, error }, 'a webhook was not delivered');
    await row
      .set({ state, error, due_at: Date.now() + (wait ?? 0) * 1000 })
      .where('attempts', '=', attempts)
      .execute();
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await Promise.all(this.#rounds.values());
  }

  #due() {
    return this.#store.db
      .selectFrom('webhook_deliveries')
      .where('state', '=', 'pending')
      .where('due_at', '<=', Date.now());
  }

  async #round(webhook: string): Promise<void> {
    const due = await this.#due()
      .select(['id', 'attempts'])
      .where('webhook', '=', webhook)
      .orderBy('created_at')
      .limit(100)
      .execute();
    for (const { id, attempts } of due) if (!this.#stop.signal.aborted) await this.attempt(id, attempts);
  }
}
