import { fail, pass } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

/** MySQL takes these one step at a time. */
const modes = ['OFF', 'OFF_PERMISSIVE', 'ON_PERMISSIVE', 'ON'];

export const checkGtids: ServerCheck = ({ values }) => {
  const steps = modes
    .slice(modes.indexOf(values.gtid_mode ?? '') + 1)
    .map((mode) => `SET PERSIST gtid_mode = ${mode};`);
  if (steps.length === 0) return pass('gtids', 'gtid_mode is ON.');
  return fail(
    'gtids',
    `gtid_mode is ${values.gtid_mode}, and checkpoints are GTID sets.`,
    `SET PERSIST enforce_gtid_consistency = ON; ${steps.join(' ')} Finish each step on every server of the topology before the next.`,
  );
};
