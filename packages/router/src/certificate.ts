import { createSecureContext, type SecureContext } from 'node:tls';
import { Problem } from '@railswitch/contract';

export async function secureContext(given: { cert: string; key: string } | undefined): Promise<SecureContext> {
  if (!given) {
    // Loaded only here, as it is large and most commands have no use for it.
    const { generate } = await import('selfsigned');
    const notAfterDate = new Date(Date.now() + 3650 * 86_400_000);
    const made = await generate([{ name: 'commonName', value: 'Railswitch router' }], {
      keyType: 'ec',
      algorithm: 'sha256',
      notAfterDate,
    });
    return createSecureContext({ cert: made.cert, key: made.private });
  }
  try {
    return createSecureContext(given);
  } catch (cause) {
    throw new Problem(
      'bad-request',
      `The router's certificate and key must be PEM text and belong together: ${String(cause)}`,
      { cause },
    );
  }
}
