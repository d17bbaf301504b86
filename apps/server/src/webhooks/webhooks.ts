import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import {
  type CreatedWebhook,
  type Delivery,
  type NewWebhook,
  Problem,
  Webhook,
  type Workflow,
} from '@railswitch/contract';
import { type Engine, insertNew, type Store } from '@railswitch/engine';
import type { Logger } from 'pino';
import { Courier } from './courier.ts';
import { testMessage, workflowMessage } from './message.ts';
import { occurrences } from './occurrences.ts';

const tickMs = 1000;
/** Every workflow is looked at this often, in case its event was lost with a node or a store outage. */
const sweepMs = 60_000;
/** Older news is not sent. Deliveries are kept for longer, so that none is forgotten and sent again. */
const newsMs = 86_400_000;
const keptMs = 30 * newsMs;

/** Webhooks, and the deliveries that workflows give rise to. */
export class Webhooks {
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #courier: Courier;
  /** What each workflow looked like last, so that mere progress costs no query. */
  readonly #seen = new Map<string, string>();
  #work = Promise.resolve();
  #stop = () => {};

  constructor(engine: Engine, log: Logger) {
    this.#engine = engine;
    this.#store = engine.store;
    this.#log = log;
    this.#courier = new Courier(engine.store, log);
  }

  start(): void {
    const unsubscribe = this.#engine.subscribe((event) => {
      if (event.type === 'workflow-removed') this.#seen.delete(event.name);
      if (event.type === 'workflow') this.#notice(event.workflow);
    });
    const timers = [
      setInterval(() => this.#inTurn(() => this.#courier.sendDue()), tickMs).unref(),
      setInterval(() => this.#inTurn(() => this.#sweep()), sweepMs).unref(),
    ];
    this.#inTurn(() => this.#sweep());
    this.#stop = () => {
      unsubscribe();
      timers.forEach(clearInterval);
    };
  }

  async close(): Promise<void> {
    this.#stop();
    await this.#work;
    await this.#courier.close();
  }

  async list(): Promise<Webhook[]> {
    const rows = await this.#store.db.selectFrom('webhooks').selectAll().orderBy('name').execute();
    return rows.map(({ name, url, format, events, created_at }) => ({
      name,
      origin: new URL(this.#store.unseal(url)).origin,
      format,
      events: Webhook.shape.events.parse(JSON.parse(events)),
      createdAt: new Date(created_at).toISOString(),
    }));
  }

  async add({
    name,
    url,
    format,
    events,
    secret = randomBytes(32).toString('base64url'),
  }: NewWebhook): Promise<CreatedWebhook> {
    const { db, seal } = this.#store;
    const row = {
      name,
      url: seal(url),
      secret: seal(secret),
      format,
      events: JSON.stringify(events),
      created_at: Date.now(),
    };
    if (!(await insertNew(db.insertInto('webhooks').values(row)))) {
      throw new Problem(
        'already-exists',
        `There is a webhook named ${name} already. Choose another name, or remove that one.`,
      );
    }
    return { ...(await this.#get(name)), secret };
  }

  async remove(name: string): Promise<void> {
    await this.#get(name);
    await this.#store.db.transaction().execute(async (db) => {
      await db.deleteFrom('webhooks').where('name', '=', name).execute();
      await db.deleteFrom('webhook_deliveries').where('webhook', '=', name).execute();
    });
  }

  async test(name: string): Promise<Delivery> {
    const { format } = await this.#get(name);
    const id = randomBytes(16).toString('hex');
    // It is never due, so that no round sends it a second time.
    await this.#enqueue({
      id,
      webhook: name,
      event: 'test',
      workflow: null,
      body: testMessage(format, id),
      state: 'failed',
      created_at: Date.now(),
    });
    await this.#courier.attempt(id, 0, []);
    return (await this.deliveries(name, id))[0]!;
  }

  async deliveries(name: string, only?: string): Promise<Delivery[]> {
    await this.#get(name);
    const all = this.#store.db
      .selectFrom('webhook_deliveries')
      .select(['id', 'created_at', 'event', 'workflow', 'state', 'attempts', 'error'])
      .where('webhook', '=', name);
    const rows = await (only ? all.where('id', '=', only) : all).orderBy('created_at', 'desc').limit(100).execute();
    return rows.map(({ created_at, ...delivery }) => ({ ...delivery, at: new Date(created_at).toISOString() }));
  }

  async #get(name: string): Promise<Webhook> {
    const webhook = (await this.list()).find((each) => each.name === name);
    if (!webhook) throw new Problem('not-found', `There is no webhook named ${name}. Add it first.`);
    return webhook;
  }

  #inTurn(work: () => Promise<void>): void {
    this.#work = this.#work
      .then(work)
      .catch((err: unknown) => this.#log.error({ err }, 'webhooks could not be queued'));
  }

  #notice(workflow: Workflow): void {
    const look = JSON.stringify([
      workflow.state,
      workflow.endedAt,
      workflow.blockers.map(({ connectionId }) => connectionId),
    ]);
    if (this.#seen.get(workflow.name) === look) return;
    this.#seen.set(workflow.name, look);
    this.#inTurn(async () => this.#queueNews(workflow, await this.list()));
  }

  async #sweep(): Promise<void> {
    const webhooks = await this.list();
    if (webhooks.length === 0) return;
    await this.#store.db
      .deleteFrom('webhook_deliveries')
      .where('created_at', '<', Date.now() - keptMs)
      .execute();
    for (const workflow of await this.#engine.workflows.list()) {
      if (!workflow.endedAt || Date.parse(workflow.endedAt) > Date.now() - newsMs)
        await this.#queueNews(workflow, webhooks);
    }
  }

  async #queueNews(noticed: Workflow, webhooks: Webhook[]): Promise<void> {
    if (webhooks.length === 0) return;
    const { workflows } = this.#engine;
    // SQLite answers without yielding, and a long sweep must not lengthen a write pause.
    await setImmediate();
    // The history first, so that the workflow is no older than what is told about it.
    const { timeline } = await workflows.detail(noticed.name);
    const workflow = noticed.blockers.length > 0 ? noticed : await workflows.get(noticed.name);
    for (const occurrence of occurrences(workflow, timeline)) {
      const { event, key } = occurrence;
      const at = Date.parse(occurrence.at);
      for (const { name, format, events, createdAt } of webhooks) {
        if (!events.includes(event) || at < Math.max(Date.parse(createdAt), Date.now() - newsMs)) continue;
        const id = this.#store.digest(`${name} ${key}`).slice(0, 32);
        await this.#enqueue({
          id,
          webhook: name,
          event,
          workflow: workflow.name,
          body: workflowMessage(format, id, occurrence, workflow),
          state: 'pending',
          created_at: at,
        });
      }
    }
    await this.#courier.sendDue();
  }

  /** Every node queues the same news under the same id, and the store keeps one. */
  async #enqueue(
    delivery: Pick<Delivery, 'id' | 'event' | 'workflow' | 'state'> & {
      webhook: string;
      body: string;
      created_at: number;
    },
  ): Promise<void> {
    await insertNew(
      this.#store.db.insertInto('webhook_deliveries').values({ ...delivery, attempts: 0, due_at: Date.now() }),
    );
  }
}
