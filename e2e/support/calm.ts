import type { MysqlServer } from '@railswitch/sandbox';
import { expect } from 'vitest';
import type { Service } from './service.ts';

/**
 * Waits until a ready workflow has no reason left to compare whole tables, which would mend drift unasked. On a shared
 * server, the end of another test's XA transaction is one.
 */
export async function calm(service: Service, { name, source }: { name: string; source: MysqlServer }): Promise<void> {
  await service.reach(name, 'ready');
  await expect.poll(() => source.sql('XA RECOVER')).toEqual([]);
  await service.act(name, 'verify');
  await service.reach(name, 'ready');
}
