// The only file that touches mysql2's internals. The driver does TLS and authentication, then hands over its socket.
import { isIP, type Socket } from 'node:net';
import { Problem } from '@railswitch/contract';
import { createConnection, type Connection, type ConnectionOptions } from 'mysql2';
import { CANNOT_CONNECT, errno, MysqlError } from './errors.ts';

export interface Endpoint {
  host: string;
  port: number;
  user: string;
  password: string;
  tls: 'required' | 'verify' | 'off';
  ca?: string;
}

interface Internals {
  stream: Socket;
  _closing: boolean;
}

interface SignedIn {
  socket: Socket;
  version: string;
}

// mysql2 keeps TLS contexts and resumable sessions per options object, so sharing one makes connecting cheaper.
const UNVERIFIED = { rejectUnauthorized: false };

const FLAGS = ['-IGNORE_SPACE', '-SESSION_TRACK', '-CLIENT_QUERY_ATTRIBUTES'];

function tlsOptions({ tls, ca, host }: Endpoint): ConnectionOptions['ssl'] {
  if (tls === 'off') return undefined;
  if (tls === 'required') return UNVERIFIED;
  // mysql2 cannot match a certificate to an IP address, so there the given CA alone vouches for the server.
  return { ca, rejectUnauthorized: true, verifyIdentity: !(ca && isIP(host)) };
}

/** How every mysql2 connection of ours reaches a server. */
export function driverOptions(endpoint: Endpoint): ConnectionOptions {
  const { host, port, user, password } = endpoint;
  return {
    host,
    port,
    user,
    password,
    ssl: tlsOptions(endpoint),
    // Without TLS this is the only way to sign in to MySQL's default authentication.
    allowPublicKeyRetrieval: endpoint.tls === 'off',
    connectTimeout: 10_000,
    enableKeepAlive: true,
    keepAliveInitialDelay: 10_000,
    connectAttributes: { program_name: 'railswitch' },
    flags: ['-LOCAL_FILES', ...FLAGS],
  };
}

function refusal({ host, port }: Endpoint, error: Error & { code?: string }): Problem {
  const problem = (remedy: string, number: number) =>
    new Problem(
      'unreachable',
      `Cannot connect to MySQL at ${host}:${port}: ${error.message || error.code}. ${remedy}`,
      {
        cause: new MysqlError(number, error.message),
      },
    );
  if (error.code === 'HANDSHAKE_NO_SSL_SUPPORT') return problem('Enable TLS on the server, or set tls to "off".', 2026);
  if (error.code === 'HANDSHAKE_SSL_ERROR' && /certificate/i.test(error.message)) {
    return problem("Give the CA that signed the server's certificate, and the host name that it was issued to.", 2026);
  }
  const number = errno(error) ?? CANNOT_CONNECT;
  if (number === 1045) return problem('Check the user, its password and the hosts that it may connect from.', number);
  return problem('Check the host and port, and that the server is accepting connections.', number);
}

function takeSocket(connection: Connection): Socket {
  const internals = connection as Connection & Internals;
  internals._closing = true;
  return internals.stream.removeAllListeners('data');
}

export function signIn(endpoint: Endpoint): Promise<SignedIn> {
  return new Promise((resolve, reject) => {
    // It may use LOAD DATA LOCAL. The driver never sees that request, and a `Wire` reads no file.
    const connection = createConnection({ ...driverOptions(endpoint), flags: FLAGS });
    const fail = (error: Error) => {
      takeSocket(connection).destroy();
      reject(refusal(endpoint, error));
    };
    connection.on('error', fail);
    connection.once('connect', (greeting: { serverVersion: string }) => {
      connection.off('error', fail).on('error', () => {});
      resolve({ socket: takeSocket(connection), version: greeting.serverVersion });
    });
  });
}
