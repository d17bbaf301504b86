import type { Event } from '@railswitch/contract';
import { type DestinationStream, type Logger, pino } from 'pino';

/** Drivers hang statements and connection settings on their errors, so only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    message: error.message,
    stack: error.stack,
    ...(error.cause instanceof Error && { cause: describeError(error.cause) }),
  };
}

/** One JSON object a line. No header, query string or body is ever passed to it. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, req: () => undefined, res: () => undefined },
    },
    destination,
  );
}

export function logWorkflowEntry(log: Logger, event: Event): void {
  if (event.type !== 'log') return;
  const { level, message, durationMs } = event.entry;
  log[level]({ workflow: event.name, durationMs: durationMs ?? undefined }, '%s', message);
}
