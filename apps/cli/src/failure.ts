import { Problem, problemStatus } from '@railswitch/contract';
import { CommanderError } from 'commander';
import { printable } from './output/text.ts';

export const exitCodes = {
  failed: 1,
  badInput: 2,
  notPermitted: 3,
  notFound: 4,
  conflict: 5,
  unavailable: 6,
  workflowFailed: 7,
  mismatch: 8,
  timedOut: 9,
};

const exitCodeByStatus: Record<number, number> = {
  400: exitCodes.badInput,
  413: exitCodes.badInput,
  422: exitCodes.badInput,
  401: exitCodes.notPermitted,
  403: exitCodes.notPermitted,
  404: exitCodes.notFound,
  409: exitCodes.conflict,
  429: exitCodes.unavailable,
  503: exitCodes.unavailable,
};

/** Says on stderr what went wrong, and with `json` on stdout too. Returns the exit code. */
export function reportFailure(error: unknown, json: boolean): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : exitCodes.badInput;
  const problem =
    error instanceof Problem ? error : new Problem('internal', error instanceof Error ? error.message : String(error));
  console.error(`error: ${printable(problem.message)}`);
  if (json) console.log(JSON.stringify(problem.body, null, 2));
  return exitCodeByStatus[problemStatus[problem.code]] ?? exitCodes.failed;
}
