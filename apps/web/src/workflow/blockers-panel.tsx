import { Code } from '@mantine/core';
import type { Workflow } from '@railswitch/contract';
import { DataTable } from '../ui/data-table.tsx';
import { duration } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { ActionControl } from './controls.tsx';

export function BlockersPanel({ workflow }: { workflow: Workflow }) {
  const { blockers, kind, state, traffic, options } = workflow;
  if (blockers.length === 0) return null;
  const forSchema = state === 'completed' ? 'revert' : 'cut-over';
  const forTraffic = traffic.primary === 'source' ? 'switch' : 'reverse';
  const action = kind === 'schema-change' ? forSchema : forTraffic;
  return (
    <Panel
      flush
      title="Connections in the way"
      description={
        options.forceAfterMs === null
          ? 'They hold the tables open. Wait for them, ask their owners to finish, or force.'
          : `They are killed once they have blocked it for ${duration(options.forceAfterMs)}.`
      }
      actions={
        <ActionControl
          workflow={workflow}
          action={action}
          roles={['primary']}
          force
          color="red"
          variant="light"
          size="xs"
        >
          Force the {action}…
        </ActionControl>
      }
    >
      <DataTable
        label="Blocking connections"
        rows={blockers}
        columns={{
          Connection: (blocker) => `${blocker.connectionId} on ${blocker.server}`,
          User: (blocker) => `${blocker.user}@${blocker.host}`,
          'Open for': (blocker) => duration(blocker.ageSeconds * 1000),
          Table: (blocker) => blocker.table,
          Statement: ({ statement }) => (statement ? <Code>{statement}</Code> : 'Idle in a transaction'),
        }}
      />
    </Panel>
  );
}
