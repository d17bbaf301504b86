import { expect, test } from 'vitest';
import { freePort, isPortFree } from './ports.ts';

test('no port is given twice, although nothing listens on any', async () => {
  // Drawn at random, 500 of 20,000 would all but certainly hold a pair.
  const ports = await Promise.all(Array.from({ length: 500 }, freePort));
  expect(new Set(ports).size).toBe(500);
  expect(await isPortFree(ports[0])).toBe(true);
});
