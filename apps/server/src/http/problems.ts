import { STATUS_CODES } from 'node:http';
import { Problem, problemStatus } from '@railswitch/contract';
import type { FastifyInstance, FastifyReply, FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';

const issuesShown = 10;
const longestIssue = 300;

/** Zod's messages say what was expected, never the value, which could be a password. */
function describeIssues({ issues }: z.ZodError, part: string): string {
  const lines = issues
    .slice(0, issuesShown)
    .map(({ path, message }) => `${z.core.toDotPath(path) || part}: ${message}`.slice(0, longestIssue));
  return [...lines, ...(issues.length > issuesShown ? [`and ${issues.length - issuesShown} more`] : [])].join('; ');
}

const validator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'request' }) =>
  (value: unknown) => {
    const { data, error } = schema.safeParse(value ?? {}, {
      error: ({ input, code }) => (code === 'invalid_type' && input === undefined ? 'is required' : undefined),
    });
    return error ? { error: new Problem('bad-request', describeIssues(error, httpPart)) } : { value: data };
  };

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Error && error.name === 'MysqlError')
    return new Problem('mysql-error', `MySQL answered: ${error.message}`, { cause: error });
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return new Problem('too-large', 'The request is too large. Split it into smaller ones.');
  if (error instanceof Error && status < 500)
    return new Problem(status === 404 ? 'not-found' : 'bad-request', `${error.message}.`);
  return new Problem('internal', 'Railswitch met an unexpected error. Its log has the cause.', { cause: error });
}

export function sendProblem(reply: FastifyReply, problem: Problem): FastifyReply {
  const status = problemStatus[problem.code];
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply
    .code(status)
    .type('application/problem+json')
    .send({ title: STATUS_CODES[status], status, ...problem.body });
}

/** Every error, a request that fails its schema included, is answered as problem+json. */
export function answerErrors(app: FastifyInstance): void {
  app.setValidatorCompiler(validator);
  app.setErrorHandler((error, request, reply) => {
    const problem = asProblem(error);
    if (problemStatus[problem.code] >= 500) request.log.error({ err: error }, 'a request failed');
    return sendProblem(reply, problem);
  });
}
