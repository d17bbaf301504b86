import { type Endpoint, Session } from '@railswitch/mysql';
import { onTestFinished } from 'vitest';
import type { Sessions } from '../sessions/index.ts';

/** Connections to these servers that end with the test. */
export function sessionsOn(servers: Record<string, { endpoint: Endpoint }>): Sessions {
  const opened: Session[] = [];
  const idle = new Map<string, Session>();
  onTestFinished(() => opened.forEach((session) => session.destroy()));
  const open = async (server: string) => {
    const session = await Session.open(servers[server]!.endpoint);
    opened.push(session);
    return session;
  };
  return {
    open,
    async use(server, work) {
      const kept = idle.get(server);
      idle.delete(server);
      const session = kept && !kept.closed ? kept : await open(server);
      return work(session).finally(() => idle.set(server, session));
    },
  };
}
