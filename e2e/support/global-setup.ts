import { shareServers } from '@railswitch/sandbox';

/** Gives the run its shared MySQL servers, unless the environment names some that are running already. */
export default async function setup() {
  if (process.env.RAILSWITCH_TEST_SERVERS) return undefined;
  const servers = await shareServers();
  process.env.RAILSWITCH_TEST_SERVERS = servers.address;
  return () => servers.close();
}
