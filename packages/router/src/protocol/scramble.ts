import { createHash, publicEncrypt, randomBytes } from 'node:crypto';
import { terminated } from './bytes.ts';

export const cachingSha2 = 'caching_sha2_password';
export const nativePassword = 'mysql_native_password';

/** Printable, as clients that treat it as a C string need. */
export const newNonce = () => Buffer.from(randomBytes(15).toString('base64'));

const xor = (bytes: Buffer, mask: Buffer) =>
  Buffer.from(bytes.map((byte, at) => byte ^ mask.readUInt8(at % mask.length)));

/** What proves knowledge of a password under a plugin; nothing for a plugin that is not known here. */
export function scramble(plugin: string, password: string, nonce: Buffer): Buffer | undefined {
  if (plugin !== cachingSha2 && plugin !== nativePassword) return undefined;
  if (password === '') return Buffer.alloc(0);
  const native = plugin === nativePassword;
  const hash = (...parts: Buffer[]) =>
    createHash(native ? 'sha1' : 'sha256')
      .update(Buffer.concat(parts))
      .digest();
  const once = hash(Buffer.from(password));
  return xor(once, native ? hash(nonce, hash(once)) : hash(hash(once), nonce));
}

/** The password for a server that has not cached it, where there is no TLS. */
export const encryptPassword = (password: string, nonce: Buffer, publicKey: Buffer) =>
  publicEncrypt(publicKey, xor(terminated(password), nonce));
