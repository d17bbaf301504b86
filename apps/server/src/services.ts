import type { Access, Engine } from '@railswitch/engine';
import type { Logger } from 'pino';
import type { Webhooks } from './webhooks/index.ts';

/** What the app serves. Whoever builds the app opens and closes them. */
export interface Services {
  engine: Engine;
  access: Access;
  webhooks: Webhooks;
  log: Logger;
}
