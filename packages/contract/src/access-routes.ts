import { z } from 'zod';
import {
  AuditEntry,
  CreatedToken,
  Identity,
  NewToken,
  NewUser,
  PasswordChange,
  SignIn,
  Token,
  User,
  UserChange,
  UserName,
} from './access.ts';
import { ById, ByName, pageOf, Paging, type Route } from './route.ts';
import { CreatedWebhook, Delivery, NewWebhook, Webhook } from './webhook.ts';

const ByUser = z.object({ name: UserName });

export const AuditQuery = Paging.extend({
  actor: z.string().trim().max(200).optional(),
  action: z.string().trim().max(200).optional(),
  target: z.string().trim().max(200).optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export const accessRoutes = {
  signIn: {
    method: 'POST',
    path: '/session',
    summary: 'Exchange a password or a token for a session cookie',
    role: 'public',
    body: SignIn,
    reply: Identity,
  },
  whoAmI: { method: 'GET', path: '/session', summary: 'Show who is signed in', role: 'viewer', reply: Identity },
  signOut: { method: 'DELETE', path: '/session', summary: 'End the session', role: 'viewer' },
  changePassword: {
    method: 'PUT',
    path: '/session/password',
    summary: 'Change your own password and end your other sessions',
    role: 'viewer',
    body: PasswordChange,
  },

  listUsers: { method: 'GET', path: '/users', summary: 'List the users', role: 'admin', reply: z.array(User) },
  addUser: {
    method: 'POST',
    path: '/users',
    summary: 'Add a user',
    role: 'admin',
    body: NewUser,
    reply: User,
    status: 201,
  },
  editUser: {
    method: 'PATCH',
    path: '/users/:name',
    summary: "Change a user's role or password",
    role: 'admin',
    params: ByUser,
    body: UserChange,
    reply: User,
  },
  removeUser: { method: 'DELETE', path: '/users/:name', summary: 'Remove a user', role: 'admin', params: ByUser },

  listTokens: { method: 'GET', path: '/tokens', summary: 'List the API tokens', role: 'admin', reply: z.array(Token) },
  addToken: {
    method: 'POST',
    path: '/tokens',
    summary: 'Make an API token',
    role: 'admin',
    body: NewToken,
    reply: CreatedToken,
    status: 201,
  },
  revokeToken: { method: 'DELETE', path: '/tokens/:id', summary: 'Revoke an API token', role: 'admin', params: ById },

  listAudit: {
    method: 'GET',
    path: '/audit',
    summary: 'Read the audit log, newest first',
    role: 'admin',
    query: AuditQuery,
    reply: pageOf(AuditEntry),
  },

  listWebhooks: {
    method: 'GET',
    path: '/webhooks',
    summary: 'List the webhooks',
    role: 'admin',
    reply: z.array(Webhook),
  },
  addWebhook: {
    method: 'POST',
    path: '/webhooks',
    summary: 'Add a webhook',
    role: 'admin',
    body: NewWebhook,
    reply: CreatedWebhook,
    status: 201,
  },
  removeWebhook: {
    method: 'DELETE',
    path: '/webhooks/:name',
    summary: 'Remove a webhook',
    role: 'admin',
    params: ByName,
  },
  testWebhook: {
    method: 'POST',
    path: '/webhooks/:name/test',
    summary: 'Send a test message, once',
    role: 'admin',
    params: ByName,
    reply: Delivery,
  },
  listDeliveries: {
    method: 'GET',
    path: '/webhooks/:name/deliveries',
    summary: "List a webhook's latest deliveries",
    role: 'admin',
    params: ByName,
    reply: z.array(Delivery),
  },
} as const satisfies Record<string, Route>;
