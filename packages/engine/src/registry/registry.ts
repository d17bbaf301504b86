import {
  type Connection,
  type Keyspace,
  type KeyspaceChange,
  type NewServer,
  type Probe,
  Problem,
  type Server,
  type ServerChange,
  type Shard,
} from '@railswitch/contract';
import { type Endpoint, rangesOverlap } from '@railswitch/mysql';
import { insertNew, type Store } from '../store/index.ts';
import { resolveEndpoint } from './connect.ts';
import { checkedKeyspace, movesRows, readKeyspace, readKeyspaces, serversOf } from './keyspaces.ts';
import { probe } from './probe.ts';
import { provenColumns, serverRow, toEndpoint, toServer } from './servers.ts';

type Changed = (collection: 'servers' | 'keyspaces') => Promise<void>;

interface Dependents {
  /** The workflows that need a server or keyspace to stay as it is. */
  usedBy(kind: 'server' | 'keyspace', name: string): Promise<string[]>;
  /** A workflow whose routing rules lead to a keyspace, or away from it. */
  routedBy(keyspace: string): Promise<string | undefined>;
}

const taken = (kind: string, name: string) =>
  new Problem('already-exists', `There is a ${kind} named ${name} already. Choose another name, or edit that one.`);

function refuseIfUsed(name: string, workflows: string[]): void {
  if (workflows.length === 0) return;
  throw new Problem(
    'in-use',
    `${name} is needed by the workflow ${workflows.join(', ')}. Complete or abort it and remove what it still keeps first.`,
  );
}

/** Servers and keyspaces. Nothing is cached, so what one node changes holds on every other at once. */
export class Registry {
  private readonly store: Store;
  private readonly changed: Changed;
  private readonly dependents: Dependents;

  constructor(store: Store, changed: Changed, dependents: Dependents) {
    this.store = store;
    this.changed = changed;
    this.dependents = dependents;
  }

  async servers(): Promise<Server[]> {
    return (await this.store.db.selectFrom('servers').selectAll().orderBy('name').execute()).map(toServer);
  }

  async server(name: string): Promise<Server> {
    return toServer(await serverRow(this.store.db, name));
  }

  async endpoint(server: string): Promise<Endpoint> {
    return toEndpoint(this.store, await serverRow(this.store.db, server));
  }

  async addServer({ name, credentialsFrom, ...connection }: NewServer): Promise<Server> {
    const base = credentialsFrom === undefined ? undefined : await this.endpoint(credentialsFrom);
    const row = {
      name,
      created_at: Date.now(),
      ...(await provenColumns(this.store, resolveEndpoint(connection, base))),
    };
    if (!(await insertNew(this.store.db.insertInto('servers').values(row)))) throw taken('server', name);
    await this.changed('servers');
    return toServer(row);
  }

  async editServer(name: string, change: ServerChange): Promise<Server> {
    const columns = await provenColumns(this.store, resolveEndpoint(change, await this.endpoint(name)));
    await this.store.db.updateTable('servers').set(columns).where('name', '=', name).execute();
    await this.changed('servers');
    return this.server(name);
  }

  async removeServer(name: string): Promise<void> {
    refuseIfUsed(name, await this.dependents.usedBy('server', name));
    await this.store.exclusive(async (db) => {
      await serverRow(db, name);
      const users = (await readKeyspaces(db)).filter(({ shards }) => serversOf(shards).has(name));
      if (users.length > 0) {
        throw new Problem(
          'in-use',
          `${name} serves the keyspace ${users.map((each) => each.name).join(', ')}. Edit or remove that first.`,
        );
      }
      await db.deleteFrom('servers').where('name', '=', name).execute();
    });
    await this.changed('servers');
  }

  async probeUrl(connection: Connection): Promise<Probe> {
    return probe(resolveEndpoint(connection), await this.servers());
  }

  async probeServer(name: string): Promise<Probe> {
    return probe(await this.endpoint(name), await this.servers(), name);
  }

  keyspaces(): Promise<Keyspace[]> {
    return readKeyspaces(this.store.db);
  }

  keyspace(name: string): Promise<Keyspace> {
    return readKeyspace(this.store.db, name);
  }

  async addKeyspace(request: Keyspace): Promise<Keyspace> {
    const added = await this.store.exclusive(async (db) => {
      const keyspace = await checkedKeyspace(db, request);
      const row = { name: keyspace.name, definition: JSON.stringify(keyspace) };
      if (!(await insertNew(db.insertInto('keyspaces').values(row)))) throw taken('keyspace', keyspace.name);
      return keyspace;
    });
    await this.changed('keyspaces');
    return added;
  }

  async editKeyspace(name: string, change: KeyspaceChange): Promise<Keyspace> {
    const workflows = await this.dependents.usedBy('keyspace', name);
    return this.update(name, () => change, workflows);
  }

  /** Puts `shards` in place of those that they overlap. Repeatable. */
  replaceShards(keyspace: string, shards: Shard[]): Promise<Keyspace> {
    const stays = (old: Shard) => !shards.some(({ range }) => rangesOverlap(range, old.range));
    return this.update(keyspace, (before) => ({ shards: [...before.shards.filter(stays), ...shards] }));
  }

  async removeKeyspace(name: string): Promise<void> {
    await this.keyspace(name);
    const routedBy = await this.dependents.routedBy(name);
    if (routedBy) {
      throw new Problem(
        'in-use',
        `Clients reach ${name} by the routing rules of ${routedBy}. Once it has ended and none needs them, remove those rules first.`,
      );
    }
    refuseIfUsed(name, await this.dependents.usedBy('keyspace', name));
    await this.store.db.deleteFrom('keyspaces').where('name', '=', name).execute();
    await this.changed('keyspaces');
  }

  private async update(
    name: string,
    change: (before: Keyspace) => KeyspaceChange,
    guardedBy: string[] = [],
  ): Promise<Keyspace> {
    const updated = await this.store.exclusive(async (db) => {
      const before = await readKeyspace(db, name);
      const after = await checkedKeyspace(db, { ...before, ...change(before) });
      if (movesRows(before, after)) refuseIfUsed(name, guardedBy);
      await db
        .updateTable('keyspaces')
        .set({ definition: JSON.stringify(after) })
        .where('name', '=', name)
        .execute();
      return after;
    });
    await this.changed('keyspaces');
    return updated;
  }
}
