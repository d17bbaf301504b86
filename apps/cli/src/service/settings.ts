import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problem } from '@railswitch/contract';
import { readText } from '../read-text.ts';

/** It does not depend on the working directory, so that a restart from anywhere finds its workflows. */
export const defaultDataDir = () => join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'railswitch');

/** The build puts the dashboard beside the one file that holds all of this code. */
export const dashboardDir = () => fileURLToPath(new URL('web', import.meta.url));

/** The build writes the program of the router's workers in here. */
declare const ROUTER_WORKER_SOURCE: string;
export const workersOf = (count: number) => ({ count, source: ROUTER_WORKER_SOURCE });

export interface TlsFlags {
  tlsCert?: string;
  tlsKey?: string;
}

export async function readTls({ tlsCert, tlsKey }: TlsFlags): Promise<{ cert: string; key: string } | undefined> {
  if (!tlsCert && !tlsKey) return undefined;
  if (!tlsCert || !tlsKey) throw new Problem('bad-request', 'Give both --tls-cert and --tls-key, or neither.');
  const pair = { cert: await readText(tlsCert), key: await readText(tlsKey) };
  const { createSecureContext } = await import('node:tls');
  try {
    createSecureContext(pair);
  } catch (cause) {
    const detail = `${tlsCert} and ${tlsKey} are not a PEM certificate and its unencrypted key (${String(cause)}).`;
    throw new Problem('bad-request', detail, { cause });
  }
  return pair;
}
