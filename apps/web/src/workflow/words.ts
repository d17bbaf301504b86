import type { Action, Role, Side, State, WorkflowRequest } from '@railswitch/contract';
import { IconArrowsSplit2, IconTableOptions, IconTruck } from '@tabler/icons-react';
import { count } from '../ui/format.ts';

export const kinds = {
  'schema-change': {
    label: 'Schema change',
    invitation: 'Change a schema',
    purpose: 'Add a column or an index, change a type, or run a whole migration file, without locking the table.',
    icon: IconTableOptions,
  },
  'move-tables': {
    label: 'Move',
    invitation: 'Move tables',
    purpose: 'Copy tables to another server, keep them in step, then switch traffic over, with a way back.',
    icon: IconTruck,
  },
  reshard: {
    label: 'Reshard',
    invitation: 'Reshard',
    purpose: 'Spread the rows of a database over more servers, or merge shards back together.',
    icon: IconArrowsSplit2,
  },
};

export const stateLabels: Record<State, string> = {
  queued: 'Queued',
  copying: 'Copying',
  'catching-up': 'Catching up',
  verifying: 'Verifying',
  ready: 'Ready',
  switching: 'Switching',
  completed: 'Completed',
  aborted: 'Aborted',
  failed: 'Failed',
};

export const actionLabels: Record<Action, string> = {
  launch: 'Launch',
  pause: 'Pause',
  resume: 'Resume',
  retry: 'Retry',
  verify: 'Verify again',
  repair: 'Repair',
  'cut-over': 'Cut over',
  switch: 'Switch',
  reverse: 'Reverse',
  abort: 'Abort',
  complete: 'Complete',
  revert: 'Revert',
};

export const roleLabels: Record<Role, string> = { rdonly: 'Batch reads', replica: 'Replica reads', primary: 'Writes' };

export const rangeLabel = (range: string) => (range === '-' ? 'all rows' : range);

export const keyspacesOf = (request: WorkflowRequest) =>
  request.kind === 'move-tables' ? [request.source, request.target] : [request.keyspace];

export const listed = (names: string[], noun: string) =>
  names.length > 4 ? count(names.length, noun) : names.join(', ');

export function sideNames(request: WorkflowRequest): Record<Side, string> {
  switch (request.kind) {
    case 'schema-change':
      return { source: 'the old table', target: 'the new table' };
    case 'move-tables':
      return request;
    case 'reshard':
      return {
        source: `the old ${request.sourceShards.length === 1 ? 'shard' : 'shards'}`,
        target: `the new ${request.targetShards.length === 1 ? 'shard' : 'shards'}`,
      };
  }
}

/** What a workflow does, in one line. */
export function summary(request: WorkflowRequest): string {
  switch (request.kind) {
    case 'schema-change': {
      const sql = request.sql
        .slice(0, 2000)
        .replace(/^[ \t\uFEFF]*(--|#).*/gm, '')
        .replace(/\s+/g, ' ')
        .trim();
      return `${request.keyspace}: ${sql.slice(0, 160)}${sql.length > 160 ? '…' : ''}`;
    }
    case 'move-tables': {
      const all = request.exclude.length > 0 ? `All tables but ${listed(request.exclude, 'table')}` : 'All tables';
      return `${request.tables === 'all' ? all : listed(request.tables, 'table')} from ${request.source} to ${request.target}`;
    }
    case 'reshard':
      return `${request.keyspace} from ${count(request.sourceShards.length, 'shard')} to ${request.targetShards.length}`;
  }
}
