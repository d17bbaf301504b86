import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Holds the UDP port of that number until this process ends. It hinders no TCP server, but every other `reserve`. */
function reserve(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const marker = createSocket('udp4').unref();
    marker.once('error', () => marker.close(() => resolve(false))).bind(port, LOOPBACK, () => resolve(true));
  });
}

/**
 * A port that stays free while its server starts or restarts: it lies below the range of outgoing connections, and no
 * other caller, in any process, is given it.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if ((await reserve(port)) && (await isPortFree(port))) return port;
  }
}

export function isPortFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}
