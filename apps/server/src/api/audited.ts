import type { Access } from '@railswitch/engine';
import type { FastifyRequest } from 'fastify';
import { actorOf, asProblem } from '../http/index.ts';

/** The fields of any body that hold a secret, or could: URLs carry passwords, and a CA may come with its key. */
const secretFields = new Set(['password', 'current', 'token', 'secret', 'url', 'ca']);
const longestRequest = 8000;

const fieldsOf = (value: unknown) => new Map<string, unknown>(Object.entries(value ?? {}));

/** Records a change before it is made, so that one cut short by a crash is on record too, and then its outcome. */
export async function audited<T>(
  audit: Access['audit'],
  action: string,
  request: FastifyRequest,
  change: () => Promise<T>,
): Promise<T> {
  const body = fieldsOf(request.body);
  if (body.get('dryRun')) return change();

  const target = [...fieldsOf(request.params).values(), body.get('name'), body.get('user')].find(
    (value) => typeof value === 'string',
  );
  const shown = [...body].map(([field, value]) => [field, secretFields.has(field) ? '[hidden]' : value]);
  const id = await audit.record({
    actor: actorOf(request.identity),
    address: request.ip,
    action,
    outcome: 'started',
    target: target ?? null,
    request: body.size > 0 ? JSON.stringify(Object.fromEntries(shown)).slice(0, longestRequest) : null,
  });

  let outcome = 'ok';
  try {
    return await change();
  } catch (error) {
    outcome = asProblem(error).code;
    throw error;
  } finally {
    await audit
      .setOutcome(id, outcome)
      .catch((err: unknown) => request.log.error({ err, action, outcome }, 'the audit log lacks an outcome'));
  }
}
