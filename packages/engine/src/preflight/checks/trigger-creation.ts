import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

/** A fence is made of triggers. A schema change creates some only if its table has triggers or foreign keys. */
export const checkTriggerCreation: ServerCheck = ({ grants, values }, { use, definers }) => {
  if (use === 'replica' || (use === 'schema-change' && !definers)) return [];
  // SET_USER_ID will do on 8.0, but the privileges that replaced it will not.
  const trusted = values.log_bin_trust_function_creators === '1' || grants.has('SUPER') || grants.has('SET_USER_ID');
  if (trusted) return pass('triggers', 'Triggers can be created.');
  return (use === 'any' ? warn : fail)(
    'triggers',
    `With the binary log on, ${values.account} may not create triggers, which moves, reshards and tables with triggers or foreign keys need.`,
    'SET PERSIST log_bin_trust_function_creators = ON;',
  );
};
