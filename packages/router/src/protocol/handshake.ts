import { counted, int, Reader, terminated } from './bytes.ts';
import { Capability, Header, Status } from './constants.ts';
import { cachingSha2, nativePassword } from './scramble.ts';
import { SqlError } from './sql-error.ts';

/**
 * Nothing is offered that changes the layout of results (compression, session tracking, OK in place of EOF), so a
 * client and every server behind it agree on one layout, and results pass as they are.
 */
export const offered = Object.values(Capability).reduce<number>((all, flag) => all | flag, 0);

const utf8mb4 = 255;

export interface Login {
  capabilities: number;
  collation: number;
  user: string;
  proof: Buffer;
  database: string;
  plugin: string;
}

export function greeting(id: number, nonce: Buffer): Buffer {
  return Buffer.concat([
    Buffer.of(10),
    terminated('8.0.33-Railswitch'),
    int(id, 4),
    nonce.subarray(0, 8),
    Buffer.of(0),
    int(offered & 0xffff, 2),
    Buffer.of(utf8mb4),
    int(Status.autocommit, 2),
    int(offered >> 16, 2),
    Buffer.of(nonce.length + 1),
    Buffer.alloc(10),
    nonce.subarray(8),
    Buffer.of(0),
    terminated(cachingSha2),
  ]);
}

export function parseGreeting(payload: Buffer) {
  if (payload[0] === Header.error) throw new SqlError(payload);
  const reader = new Reader(payload, 1);
  reader.terminated();
  const thread = reader.int(4);
  const nonceStart = reader.bytes(9).subarray(0, 8);
  const hasTls = (reader.int(2) & Capability.tls) !== 0;
  reader.skip(16);
  const nonce = Buffer.concat([nonceStart, reader.bytes(13).subarray(0, 12)]);
  return { thread, hasTls, nonce, plugin: reader.terminated().toString() };
}

/** The start of a login. Sent alone, it asks for TLS. */
export const loginHead = (capabilities: number, collation: number) =>
  Buffer.concat([int(capabilities, 4), int(2 ** 30, 4), Buffer.of(collation), Buffer.alloc(23)]);

export const asksForTls = (payload: Buffer) => payload.length === 32 && (payload.readUInt32LE() & Capability.tls) !== 0;

export function login({ capabilities, collation, user, proof, plugin }: Omit<Login, 'database'>): Buffer {
  return Buffer.concat([loginHead(capabilities, collation), terminated(user), counted(proof), terminated(plugin)]);
}

export function parseLogin(payload: Buffer): Login {
  const reader = new Reader(payload);
  const capabilities = reader.int(4) & offered;
  const has = (flag: number) => (capabilities & flag) !== 0;
  if (!has(Capability.protocol41) || !has(Capability.secureConnection)) {
    throw SqlError.of('badHandshake', 'Bad handshake: the router needs a client of MySQL 4.1 or later');
  }
  reader.skip(4);
  const collation = reader.int(1);
  reader.skip(23);
  return {
    capabilities,
    collation,
    user: reader.terminated().toString(),
    proof: has(Capability.longAuthData) ? reader.counted() : reader.bytes(reader.int(1)),
    database: has(Capability.connectWithDatabase) ? reader.terminated().toString() : '',
    plugin: has(Capability.pluginAuth) ? reader.terminated().toString() : nativePassword,
  };
}

export function parseChangeUser(payload: Buffer, { capabilities, collation }: Login): Login {
  const reader = new Reader(payload, 1);
  return {
    capabilities,
    user: reader.terminated().toString(),
    proof: reader.bytes(reader.int(1)),
    database: reader.terminated().toString(),
    collation: reader.done ? collation : reader.int(2),
    plugin: reader.done ? nativePassword : reader.terminated().toString(),
  };
}

export const authSwitch = (plugin: string, nonce: Buffer) =>
  Buffer.concat([Buffer.of(Header.eof), terminated(plugin), nonce, Buffer.of(0)]);

/** The steps of caching_sha2_password. */
export const Sha2 = { askForKey: 2, accepted: 3, needsPassword: 4 } as const;
