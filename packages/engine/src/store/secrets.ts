import { createCipheriv, createDecipheriv, createHmac, randomBytes, scryptSync } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Problem } from '@railswitch/contract';

export interface Secrets {
  /** Encrypts with AES-256-GCM. */
  seal(this: void, text: string): string;
  unseal(this: void, sealed: string): string;
  /** A keyed hash, for recognising text that could be guessed from a plain one. */
  digest(this: void, text: string): string;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SHORTEST_KEY = 16;

export function secretsFrom(keyText: string): Secrets {
  if (keyText.length < SHORTEST_KEY) {
    throw new Problem(
      'bad-request',
      `The secret key needs at least ${SHORTEST_KEY} characters. Make one with: openssl rand -base64 32`,
    );
  }
  const keys = scryptSync(keyText, 'railswitch store', 64);
  const [cipherKey, digestKey] = [keys.subarray(0, 32), keys.subarray(32)];
  return {
    seal(text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv('aes-256-gcm', cipherKey, nonce);
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv('aes-256-gcm', cipherKey, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    },
    digest: (text) => createHmac('sha256', digestKey).update(text).digest('hex'),
  };
}

export const keyFile = (dataDir: string): string => join(dataDir, 'secret.key');

export function readKey(dataDir: string): string | undefined {
  const given = process.env.RAILSWITCH_SECRET_KEY?.trim();
  if (given) return given;
  return existsSync(keyFile(dataDir)) ? readFileSync(keyFile(dataDir), 'utf8').trim() : undefined;
}

/** The file appears whole or not at all, is on disk before anything is sealed, and never replaces another node's. */
export function createKey(dataDir: string): string {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const draft = `${keyFile(dataDir)}.${randomBytes(4).toString('hex')}`;
  writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, keyFile(dataDir));
  } catch (error) {
    if (!existsSync(keyFile(dataDir))) throw error;
  } finally {
    rmSync(draft);
  }
  const directory = openSync(dataDir, 'r');
  fsyncSync(directory);
  closeSync(directory);
  return readFileSync(keyFile(dataDir), 'utf8').trim();
}
