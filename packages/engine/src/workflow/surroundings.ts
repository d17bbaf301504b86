import type { Event } from '@railswitch/contract';
import type { BinlogHub } from '@railswitch/mysql';
import type { Bell } from '../async/index.ts';
import type { Registry } from '../registry/index.ts';
import type { RoutingTable } from '../routing/index.ts';
import type { Repository } from './state/repository.ts';

/** What all the workflows of one node share. */
export interface Surroundings {
  repository: Repository;
  registry: Registry;
  routing: RoutingTable;
  /** Other nodes may use the same store. */
  shared: boolean;
  /** Rung when a workflow makes way for others. */
  vacated: Bell;
  /** The one binlog reader of a server. */
  hub: (server: string, serverUuid: string) => Promise<BinlogHub>;
  emit: (event: Event) => void;
  onError: (error: unknown) => void;
}
