import type { Delivery, Tls, UserRole, Webhook } from '@railswitch/contract';
import type { Generated } from 'kysely';

/** The store's tables as the latest migration leaves them. Times are epoch milliseconds; documents are JSON text. */
export interface Schema {
  settings: { name: string; value: string };

  servers: {
    name: string;
    host: string;
    port: number;
    user: string;
    password: string;
    tls: Tls;
    ca: string | null;
    created_at: number;
  };
  keyspaces: { name: string; definition: string };

  workflows: {
    name: string;
    id: string;
    created_at: number;
    record: string;
    plan: string;
    checkpoint: string | null;
    claims: string;
    status: string;
    detail: string;
    revision: number;
    phase: 'queued' | 'copying' | 'running' | 'ended';
    owner: string | null;
    epoch: number;
    lease_until: number;
    due_at: number | null;
  };
  workflow_log: {
    id: Generated<number>;
    workflow: string;
    at: number;
    level: 'info' | 'warn' | 'error';
    message: string;
    duration_ms: number | null;
  };
  workflow_samples: { id: Generated<number>; workflow: string; at: number; sample: string };
  workflow_commands: {
    id: Generated<number>;
    workflow: string;
    command: string;
    reply: string | null;
    created_at: number;
  };

  documents: { name: string; version: number; body: string };
  router_users: { user: string; password: string };
  routers: { id: string; seen_at: number; status: string };

  users: { name: string; role: UserRole; password_hash: string; created_at: number };
  tokens: {
    id: string;
    hash: string;
    name: string;
    role: UserRole;
    created_by: string;
    created_at: number;
    expires_at: number | null;
    last_used_at: number | null;
  };
  /** `subject` is a user's name, a token's id, or for `admin-token` a keyed digest of it. A `link` opens one `setup` session. */
  sessions: {
    hash: string;
    kind: 'user' | 'token' | 'admin-token' | 'link' | 'setup';
    subject: string;
    expires_at: number;
  };
  audit_log: {
    id: Generated<number>;
    at: number;
    actor: string;
    address: string;
    action: string;
    target: string | null;
    request: string | null;
    outcome: string;
  };
  idempotency_keys: { id: string; fingerprint: string; reply: string | null; touched_at: number };

  webhooks: {
    name: string;
    url: string;
    secret: string;
    format: Webhook['format'];
    events: string;
    created_at: number;
  };
  webhook_deliveries: {
    id: string;
    webhook: string;
    event: string;
    workflow: string | null;
    body: string;
    state: Delivery['state'];
    attempts: number;
    error: string | null;
    due_at: number;
    created_at: number;
  };
}
