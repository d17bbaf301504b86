import { Problem, requirePassed, type Server } from '@railswitch/contract';
import { type Endpoint, Session } from '@railswitch/mysql';
import type { Kysely } from 'kysely';
import type { Schema, Store } from '../store/index.ts';
import { connectionChecks } from './connect.ts';

type Row = Schema['servers'];

export async function serverRow(db: Kysely<Schema>, name: string): Promise<Row> {
  const row = await db.selectFrom('servers').selectAll().where('name', '=', name).executeTakeFirst();
  if (!row) throw new Problem('not-found', `There is no server named ${name}. Add it first.`);
  return row;
}

export const toServer = ({ name, host, port, user, tls, ca, created_at }: Row): Server => ({
  name,
  host,
  port,
  user,
  tls,
  ca,
  createdAt: new Date(created_at).toISOString(),
});

export const toEndpoint = (store: Store, { host, port, user, password, tls, ca }: Row): Endpoint => ({
  host,
  port,
  user,
  password: store.unseal(password),
  tls,
  ...(ca && { ca }),
});

/** The columns that hold an endpoint. It must work first: a mistyped password would stop running workflows. */
export async function provenColumns(store: Store, endpoint: Endpoint): Promise<Omit<Row, 'name' | 'created_at'>> {
  await Session.open(endpoint).then(
    (session) => session.destroy(),
    (error: unknown) => requirePassed(connectionChecks(error)),
  );
  return { ...endpoint, password: store.seal(endpoint.password), ca: endpoint.ca ?? null };
}
