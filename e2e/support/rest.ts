import type { Workflow } from '@railswitch/contract';
import { until } from '@railswitch/sandbox';

export const TOKEN = 'e2e-admin-token-0123456789abcdef0123456789';

export const shard = (primary: string, database: string, range = '-') => ({ range, database, primary });

/** The REST API as a script sees it: plain HTTP, with none of the product's own client. */
export function restHelpers(origin: string, adminToken = TOKEN) {
  async function request(method: string, path: string, body?: unknown, token = adminToken) {
    const reply = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body !== undefined && { 'content-type': 'application/json' }) },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const text = await reply.text();
    return { status: reply.status, headers: reply.headers, body: text ? JSON.parse(text) : undefined };
  }

  /** The reply's body; anything but success throws. */
  async function call(method: string, path: string, body?: unknown) {
    const reply = await request(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  const show = (name: string): Promise<Workflow> => call('GET', `/workflows/${name}`);

  /** Waits for a state, or until a test passes. Gives up at once if the workflow fails instead. */
  async function reach(name: string, goal: Workflow['state'] | ((workflow: Workflow) => unknown), seconds = 90) {
    let last: Workflow | undefined;
    const arrived = async () => {
      last = await show(name);
      if (typeof goal === 'string' ? last.state === goal : goal(last)) return last;
      if (last.state === 'failed') throw new Error(`${name} failed: ${JSON.stringify(last.error)}`);
      return undefined;
    };
    return until(`${name} to reach ${String(goal)}`, arrived, seconds).catch((error: Error) => {
      throw new Error(`${error.message} (it is ${last?.state}: ${last?.stage})`, { cause: error });
    });
  }

  return {
    request,
    call,
    show,
    reach,
    addServer: (name: string, at: string | { url: string }, more?: object) =>
      call('POST', '/servers', { name, url: typeof at === 'string' ? at : at.url, ...more }),
    keyspace: (name: string, shards: object[], shardKeys?: object) =>
      call('POST', '/keyspaces', { name, shards, shardKeys }),
    create: (workflow: object): Promise<Workflow> => call('POST', '/workflows', workflow),
    act: (name: string, action: string, body: object = {}) => call('POST', `/workflows/${name}/${action}`, body),
    setOptions: (name: string, options: object): Promise<Workflow> => call('PATCH', `/workflows/${name}`, { options }),
  };
}
