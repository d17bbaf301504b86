import { randomUUID } from 'node:crypto';
import type { Event } from '@railswitch/contract';
import { BinlogHub } from '@railswitch/mysql';
import { Bell } from './async/index.ts';
import { Registry } from './registry/index.ts';
import { RoutingTable } from './routing/index.ts';
import { type Store, openStore } from './store/index.ts';
import { Repository, Workflows } from './workflow/index.ts';

export interface EngineOptions {
  dataDir: string;
  storeUrl?: string;
  /** Gets errors that belong to no request. */
  onError: (error: unknown) => void;
}

/** One node: the store, what is registered in it, the routing rules and the workflows. */
export class Engine {
  readonly store: Store;
  readonly registry: Registry;
  readonly routing: RoutingTable;
  readonly workflows: Workflows;
  private readonly listeners = new Set<(event: Event) => void>();
  private readonly hubs = new Map<string, { identity: string; hub: BinlogHub }>();
  readonly onError: EngineOptions['onError'];

  private constructor(store: Store, onError: EngineOptions['onError']) {
    this.store = store;
    this.onError = onError;
    this.registry = new Registry(store, (collection) => this.registryChanged(collection), {
      usedBy: (kind, name) => this.workflows.using(kind, name),
      routedBy: async (name) =>
        (await this.routing.current()).rules.find(({ keyspace, to }) => keyspace === name || to === name)?.workflow,
    });
    this.routing = new RoutingTable(store, this.registry, this.emit);
    this.workflows = new Workflows({
      repository: new Repository(store, randomUUID()),
      registry: this.registry,
      routing: this.routing,
      shared: store.shared,
      vacated: new Bell(),
      hub: (server, serverUuid) => this.hub(server, serverUuid),
      emit: this.emit,
      onError,
    });
  }

  static async open({ dataDir, storeUrl, onError }: EngineOptions): Promise<Engine> {
    const engine = new Engine(await openStore({ dataDir, url: storeUrl }), onError);
    await engine.routing.start();
    await engine.workflows.start();
    return engine;
  }

  /** Routers know of the change before its request is answered. */
  private async registryChanged(collection: 'servers' | 'keyspaces'): Promise<void> {
    this.emit({ type: 'changed', collection });
    await this.routing.topologyChanged();
  }

  /** New credentials, or another server behind the name, get a new reader. */
  private async hub(server: string, serverUuid: string): Promise<BinlogHub> {
    const endpoint = await this.registry.endpoint(server);
    const identity = JSON.stringify([endpoint, serverUuid]);
    if (this.hubs.get(server)?.identity !== identity)
      this.hubs.set(server, { identity, hub: new BinlogHub(endpoint, serverUuid) });
    return this.hubs.get(server)!.hub;
  }

  emit = (event: Event): void => {
    for (const listener of this.listeners) {
      try {
        listener(event);
      } catch (error) {
        this.onError(error);
      }
    }
  };

  subscribe(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Lets cut-overs finish, saves checkpoints and closes the store. */
  async close(): Promise<void> {
    await this.workflows.close();
    await this.routing.close();
    await this.store.close();
  }
}
