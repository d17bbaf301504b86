import type { Kysely } from 'kysely';
import { type Engine, tableBuilder } from './table-builder.ts';

export async function firstTables(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const table = tableBuilder(db, engine);
  await table('settings', { name: 'key', value: 'text' });

  await table('servers', {
    name: 'key',
    host: 'name',
    port: 'integer',
    user: 'name',
    password: 'text',
    tls: 'name',
    ca: 'text?',
    created_at: 'integer',
  });
  await table('keyspaces', { name: 'key', definition: 'text' });

  await table(
    'workflows',
    {
      name: 'key',
      id: 'name',
      created_at: 'integer',
      record: 'text',
      plan: 'text',
      checkpoint: 'text?',
      claims: 'text',
      status: 'text',
      detail: 'text',
      revision: 'integer',
      phase: 'name',
      owner: 'name?',
      epoch: 'integer',
      lease_until: 'integer',
      due_at: 'integer?',
    },
    ['phase', 'name'],
    ['due_at', 'name'],
  );
  await table(
    'workflow_log',
    { id: 'serial', workflow: 'name', at: 'integer', level: 'name', message: 'text', duration_ms: 'real?' },
    ['workflow', 'id'],
  );
  await table('workflow_samples', { id: 'serial', workflow: 'name', at: 'integer', sample: 'text' }, [
    'workflow',
    'id',
  ]);
  await table(
    'workflow_commands',
    { id: 'serial', workflow: 'name', command: 'text', reply: 'text?', created_at: 'integer' },
    ['workflow', 'id'],
  );

  await table('documents', { name: 'key', version: 'integer', body: 'text' });
  await table('router_users', { user: 'key', password: 'text' });
  await table('routers', { id: 'key', seen_at: 'integer', status: 'text' });

  await table('users', { name: 'key', role: 'name', password_hash: 'name', created_at: 'integer' });
  await table(
    'tokens',
    {
      id: 'key',
      hash: 'name',
      name: 'name',
      role: 'name',
      created_by: 'name',
      created_at: 'integer',
      expires_at: 'integer?',
      last_used_at: 'integer?',
    },
    ['hash'],
    ['name'],
  );
  await table('sessions', { hash: 'key', kind: 'name', subject: 'name', expires_at: 'integer' });
  await table(
    'audit_log',
    {
      id: 'serial',
      at: 'integer',
      actor: 'name',
      address: 'name',
      action: 'name',
      target: 'name?',
      request: 'text?',
      outcome: 'name',
    },
    ['actor', 'id'],
    ['target', 'id'],
  );
  await table('idempotency_keys', { id: 'key', fingerprint: 'name', reply: 'text?', touched_at: 'integer' });

  await table('webhooks', {
    name: 'key',
    url: 'text',
    secret: 'text',
    format: 'name',
    events: 'text',
    created_at: 'integer',
  });
  await table(
    'webhook_deliveries',
    {
      id: 'key',
      webhook: 'name',
      event: 'name',
      workflow: 'name?',
      body: 'text',
      state: 'name',
      attempts: 'integer',
      error: 'text?',
      due_at: 'integer',
      created_at: 'integer',
    },
    ['state', 'due_at', 'id'],
  );
}
