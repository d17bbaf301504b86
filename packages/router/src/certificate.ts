import { randomBytes } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { Problem } from '@railswitch/contract';

interface Certificate {
  cert: string;
  key: string;
}

/** All workers have the same, so that a client can resume its TLS session with any. */
export interface Credentials extends Certificate {
  ticketKeys: Buffer;
}

export async function credentials(given: Certificate | undefined): Promise<Credentials> {
  return { ...(given ? checked(given) : await selfSigned()), ticketKeys: randomBytes(48) };
}

async function selfSigned(): Promise<Certificate> {
  // Loaded only here, as it is large and most commands have no use for it.
  const { generate } = await import('selfsigned');
  const notAfterDate = new Date(Date.now() + 3650 * 86_400_000);
  const made = await generate([{ name: 'commonName', value: 'Railswitch router' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notAfterDate,
  });
  return { cert: made.cert, key: made.private };
}

function checked(given: Certificate): Certificate {
  try {
    createSecureContext(given);
    return given;
  } catch (cause) {
    throw new Problem(
      'bad-request',
      `The router's certificate and key must be PEM text and belong together: ${String(cause)}`,
      { cause },
    );
  }
}
