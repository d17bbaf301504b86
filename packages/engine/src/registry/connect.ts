import { X509Certificate } from 'node:crypto';
import { type Check, Problem, type ServerChange } from '@railswitch/contract';
import { type Endpoint, Session } from '@railswitch/mysql';
import { parseMysqlUrl } from '../mysql-url.ts';

/** A browsing request is not worth a longer wait, nor the load. */
const STATEMENT_LIMIT_MS = 60_000;

function checkedCa(text: string): string {
  const certificates = text.match(/(?<=-BEGIN CERTIFICATE-----)[^-]+/g) ?? [''];
  try {
    // Only the certificates are kept, so that a private key pasted beside them is never stored or shown.
    return certificates.map((base64) => new X509Certificate(Buffer.from(base64, 'base64')).toString()).join('');
  } catch (cause) {
    throw new Problem(
      'bad-request',
      'ca holds no readable certificate. Paste the PEM text, from -----BEGIN CERTIFICATE----- on.',
      { cause },
    );
  }
}

/** The endpoint that a request describes. What it leaves out comes from `base`. */
export function resolveEndpoint(change: ServerChange, base?: Endpoint): Endpoint {
  const url = change.url === undefined ? undefined : parseMysqlUrl(change.url, base?.user);
  const address = url ?? base;
  if (!address) throw new Problem('bad-request', 'Give the url of the server.');
  if (url?.caFile && !change.ca) {
    throw new Problem('bad-request', "Railswitch reads no file for ssl-ca. Give the certificate's PEM text as ca.");
  }
  const ca = change.ca === undefined ? base?.ca : change.ca && checkedCa(change.ca);
  return {
    host: address.host,
    port: address.port,
    user: change.user ?? address.user,
    password: change.password ?? url?.password ?? base?.password ?? '',
    tls: change.tls ?? url?.tls ?? (change.ca ? 'verify' : (base?.tls ?? 'required')),
    ...(ca && { ca }),
  };
}

/** Why `Session.open` failed, as checks. */
export function connectionChecks(error: unknown): Check[] {
  if (!(error instanceof Error)) throw error;
  return (error instanceof Problem && error.checks) || [{ name: 'connection', result: 'fail', detail: error.message }];
}

export async function withSession<T>(endpoint: Endpoint, work: (session: Session) => Promise<T>): Promise<T> {
  const session = await Session.open(endpoint);
  try {
    await session.run(`SET max_execution_time = ${STATEMENT_LIMIT_MS}`);
    return await work(session);
  } finally {
    session.destroy();
  }
}
