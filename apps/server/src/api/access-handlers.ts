import type { accessRoutes } from '@railswitch/contract';
import { actorOf } from '../http/index.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './handler.ts';
import type { SessionRoute } from './session-handlers.ts';

export function accessHandlers(
  { access: { users, tokens, audit }, webhooks }: Services,
  accessChanged: () => void,
): Handlers<Exclude<keyof typeof accessRoutes, SessionRoute>> {
  return {
    listUsers: () => users.list(),
    addUser: ({ body }) => users.add(body),
    editUser: ({ params, body }) => users.edit(params.name, body).finally(accessChanged),
    removeUser: ({ params }) => users.remove(params.name).finally(accessChanged),

    listTokens: () => tokens.list(),
    addToken: ({ body, identity }) => tokens.add(body, actorOf(identity)),
    revokeToken: ({ params }) => tokens.revoke(params.id).finally(accessChanged),

    listAudit: ({ query }) => audit.list(query),

    listWebhooks: () => webhooks.list(),
    addWebhook: ({ body }) => webhooks.add(body),
    removeWebhook: ({ params }) => webhooks.remove(params.name),
    testWebhook: ({ params }) => webhooks.test(params.name),
    listDeliveries: ({ params }) => webhooks.deliveries(params.name),
  };
}
