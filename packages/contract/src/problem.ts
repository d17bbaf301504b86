import { z } from 'zod';

/** Every error code with its HTTP status. Codes are stable: automation may branch on them. */
export const problemStatus = {
  'bad-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'already-exists': 409,
  'in-use': 409,
  'not-allowed': 409,
  'threshold-exceeded': 409,
  blocked: 409,
  'too-large': 413,
  'invalid-sql': 422,
  'preflight-failed': 422,
  'rows-rejected': 422,
  'source-changed': 422,
  'target-changed': 422,
  'statement-logged': 422,
  'binlog-purged': 422,
  'binlog-unreadable': 422,
  'history-diverged': 422,
  'rate-limited': 429,
  internal: 500,
  'mysql-error': 502,
  unreachable: 502,
  unavailable: 503,
} as const;
export type ProblemCode = keyof typeof problemStatus;

export const Check = z.object({
  name: z.string(),
  server: z.string().optional(),
  result: z.enum(['pass', 'warn', 'fail']),
  detail: z.string(),
  remedy: z.string().optional().describe('The SQL or step that mends it'),
});
export type Check = z.infer<typeof Check>;

export const ProblemBody = z.object({
  code: z.enum(Object.keys(problemStatus) as [ProblemCode, ...ProblemCode[]]),
  detail: z.string().describe('The cause and the remedy'),
  checks: z.array(Check).optional(),
});
export type ProblemBody = z.infer<typeof ProblemBody>;

/** An error whose message is fit to show to a user. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly checks: Check[] | undefined;

  constructor(code: ProblemCode, detail: string, options: { checks?: Check[]; cause?: unknown } = {}) {
    super(detail, { cause: options.cause });
    this.code = code;
    this.checks = options.checks;
  }

  get body(): ProblemBody {
    return { code: this.code, detail: this.message, ...(this.checks && { checks: this.checks }) };
  }
}

/** Throws one problem that names every failed check with its remedy. */
export function requirePassed(checks: Check[]): void {
  const failed = checks.filter((check) => check.result === 'fail');
  if (failed.length === 0) return;
  const lines = failed.map(({ server, detail, remedy }) =>
    [server && `${server}:`, detail, remedy && `To mend it: ${remedy}`].filter(Boolean).join(' '),
  );
  throw new Problem('preflight-failed', lines.join('\n'), { checks: failed });
}
