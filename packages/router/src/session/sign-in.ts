import { timingSafeEqual } from 'node:crypto';
import { TLSSocket } from 'node:tls';
import {
  asksForTls,
  authSwitch,
  cachingSha2,
  Capability,
  greeting,
  Header,
  type Login,
  parseLogin,
  scramble,
  Sha2,
  SqlError,
  type Wire,
} from '../protocol/index.ts';
import type { Context } from './context.ts';

export async function greet(wire: Wire, context: Context, id: number, nonce: Buffer): Promise<Login> {
  wire.send(greeting(id, nonce));
  const first = await wire.read();
  if (asksForTls(first)) {
    wire.secure((socket) => new TLSSocket(socket, { isServer: true, secureContext: context.tls }));
    return parseLogin(await wire.read());
  }
  if (context.requireTls)
    throw SqlError.of('tlsRequired', 'Connections using insecure transport are prohibited by this router');
  return parseLogin(first);
}

/**
 * Checks a client's proof of its password. The router knows the password, so it answers caching_sha2_password as a
 * server with a warm cache does: the password itself never travels, with or without TLS.
 */
export async function authenticate(wire: Wire, context: Context, login: Login, nonce: Buffer): Promise<void> {
  let { plugin, proof } = login;
  const password = context.atlas.passwords.get(login.user);
  const proves = () => {
    const expected = scramble(plugin, password ?? '\0', nonce);
    // The C client sends one zero byte for an empty password.
    const given = proof.length === 1 && proof[0] === 0 ? proof.subarray(1) : proof;
    return expected?.length === given.length && timingSafeEqual(expected, given) && password !== undefined;
  };
  if (!proves() && login.capabilities & Capability.pluginAuth) {
    plugin = cachingSha2;
    wire.send(authSwitch(plugin, nonce));
    proof = await wire.read();
  }
  if (!proves()) {
    throw SqlError.of(
      'accessDenied',
      `Access denied for user '${login.user.slice(0, 64)}': the password is wrong, or the account is not registered with Railswitch`,
    );
  }
  if (plugin === cachingSha2 && password !== '') wire.send(Buffer.of(Header.moreAuth, Sha2.accepted));
}
