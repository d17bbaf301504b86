import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

export const checkWritable: ServerCheck = ({ values }, { use }) => {
  if (use === 'replica') return [];
  if (values.read_only !== '1') return pass('writable', 'It takes writes.');
  return (use === 'any' ? warn : fail)(
    'writable',
    'It is read-only (read_only), so it cannot be the primary of a shard.',
    'Name the primary instead. If this is the primary: SET GLOBAL read_only = OFF;',
  );
};
