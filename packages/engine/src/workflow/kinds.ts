import type { WorkflowRequest } from '@railswitch/contract';
import { moveTables, reshard } from '../move/index.ts';
import { schemaChange } from '../schema-change/index.ts';
import type { CutOverKind, TrafficKind } from '../kind/index.ts';

export type AnyKind = CutOverKind<WorkflowRequest, unknown> | TrafficKind<WorkflowRequest, unknown>;

const kinds: Record<WorkflowRequest['kind'], AnyKind> = {
  'schema-change': schemaChange,
  'move-tables': moveTables,
  reshard,
};

export const kindOf = (request: WorkflowRequest): AnyKind => kinds[request.kind];
