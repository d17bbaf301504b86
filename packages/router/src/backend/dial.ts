import { connect, isIP } from 'node:net';
import { connect as connectTls, createSecureContext } from 'node:tls';
import type { ServerAddress } from '@railswitch/contract';
import {
  Capability,
  encryptPassword,
  Hangup,
  Header,
  type Login,
  login,
  loginHead,
  offered,
  parseGreeting,
  parseOk,
  Reader,
  scramble,
  Sha2,
  SqlError,
  terminated,
  Wire,
} from '../protocol/index.ts';

export interface Credentials extends Pick<Login, 'capabilities' | 'collation' | 'user'> {
  password: string;
}

/** A connection that has just signed in. */
export interface Dialed {
  wire: Wire;
  thread: number;
  status: number;
}

const patienceMs = 5000;
/** The client's choices that change how a server behaves. */
const mirrored =
  Capability.foundRows |
  Capability.localFiles |
  Capability.ignoreSpace |
  Capability.interactive |
  Capability.multiStatements |
  Capability.multiResults |
  Capability.preparedMultiResults;
const always = offered & ~(mirrored | Capability.tls | Capability.connectWithDatabase | Capability.connectAttributes);
const defaultContext = createSecureContext();

/** Signs in to a server as the client's own account. */
export async function dial(server: ServerAddress, credentials: Credentials): Promise<Dialed> {
  const wire = new Wire(connect(server.port, server.host), 64 * 1024);
  const timer = setTimeout(() => wire.destroy(`no answer in ${patienceMs} ms`), patienceMs);
  try {
    return await signIn(wire, server, credentials);
  } catch (error) {
    wire.destroy('the sign-in failed');
    if (!(error instanceof Hangup)) throw error;
    throw SqlError.of('unreachable', `The router cannot reach server ${server.name}: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

async function signIn(wire: Wire, { host, tls, ca }: ServerAddress, credentials: Credentials): Promise<Dialed> {
  const { user, password, collation } = credentials;
  const greeting = parseGreeting(await wire.read());
  let nonce: Buffer = greeting.nonce;
  const capabilities = always | (credentials.capabilities & mirrored) | (tls === 'off' ? 0 : Capability.tls);
  if (tls !== 'off') {
    if (!greeting.hasTls) throw new Hangup('it offers no TLS, which its settings in Railswitch require');
    wire.send(loginHead(capabilities, collation));
    const trust = tls === 'verify' && ca ? { ca } : { secureContext: defaultContext };
    const name = { host, servername: isIP(host) ? undefined : host };
    wire.secure((socket) => connectTls({ socket, ...name, ...trust, rejectUnauthorized: tls === 'verify' }));
  }
  const proof = scramble(greeting.plugin, password, nonce) ?? Buffer.alloc(0);
  wire.send(login({ capabilities, collation, user, proof, plugin: greeting.plugin }));
  for (;;) {
    const reply = await wire.read();
    if (reply[0] === Header.ok)
      return { wire, thread: greeting.thread, status: reply.readUInt16LE(parseOk(new Reader(reply)).statusAt) };
    if (reply[0] === Header.error) throw new SqlError(reply);
    if (reply[0] === Header.eof) {
      const reader = new Reader(reply, 1);
      const plugin = reader.terminated().toString();
      nonce = reader.rest().subarray(0, 20);
      const answer = scramble(plugin, password, nonce);
      if (!answer) throw SqlError.of('accessDenied', `Account ${user} uses ${plugin}, which the router does not speak`);
      wire.send(answer);
    } else if (reply.length > 2) wire.send(encryptPassword(password, nonce, reply.subarray(1)));
    else if (reply[1] === Sha2.needsPassword)
      wire.send(tls === 'off' ? Buffer.of(Sha2.askForKey) : terminated(password));
  }
}
