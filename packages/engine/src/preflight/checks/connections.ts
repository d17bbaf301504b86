import { fail, pass } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

export const checkConnections: ServerCheck = ({ values }, { connections }) => {
  const limits = [
    { variable: 'max_connections', limit: Number(values.max_connections), used: Number(values.connected) },
    {
      variable: 'max_user_connections',
      limit: Number(values.max_user_connections),
      used: Number(values.user_connections),
    },
  ];
  const short = limits.find(({ limit, used }) => limit > 0 && limit - used < connections);
  if (!short) return pass('connections', `There is room for ${connections} more connections.`);
  const { variable, limit, used } = short;
  const ownLimit = variable === 'max_user_connections' ? " (or raise the account's own limit with ALTER USER)" : '';
  return fail(
    'connections',
    `${connections} connections are needed, and ${used} of the ${limit} that ${variable} allows are in use.`,
    `SET PERSIST ${variable} = ${limit + connections};${ownLimit} or end connections that are not needed.`,
  );
};
