import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 16 MB a hash. Each hash records its own cost, so that this one can be raised. */
const cost = { N: 16_384, r: 8, p: 5 };

function derive(password: string, salt: string, options: typeof cost): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', cost.N, cost.r, cost.p, salt, (await derive(password, salt, cost)).toString('hex')].join('$');
}

/** Takes as long for a user who does not exist, so that the time does not tell who does. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = cost.N, r = cost.r, p = cost.p, salt = '', key] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

export const newSecret = (prefix: string): string => `${prefix}_${randomBytes(32).toString('base64url')}`;

/** Our secrets are random, so a fast hash keeps them as safe as a slow one. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');
