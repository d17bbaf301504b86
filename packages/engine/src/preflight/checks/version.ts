import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

/** Before it, the log holds the hidden columns of functional indexes, which the catalog does not show. */
export const oldestVersion = 80018;
export const tooOld = fail(
  'version',
  'The server is older than MySQL 8.0.18.',
  'Upgrade it to a current 8.0, 8.4 or 9.x.',
);

export const checkVersion: ServerCheck = ({ version, values }) =>
  version < 100_000
    ? pass('version', `MySQL ${values.version}`)
    : warn(
        'version',
        `MySQL ${values.version} is newer than this Railswitch knows.`,
        'Try the workflow on a copy first.',
      );
