import { Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Probe } from '@railswitch/contract';
import type { ReactNode } from 'react';
import { CheckList } from '../ui/check-list.tsx';
import { CodeBlock } from '../ui/code-block.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Panel } from '../ui/panel.tsx';

export function ChecksPanel({ probe, actions }: { probe: Probe; actions?: ReactNode }) {
  const [showGrants, { toggle }] = useDisclosure();
  const fit = probe.checks.every((check) => check.result !== 'fail');
  return (
    <Panel
      title={!probe.reachable ? 'Could not connect' : fit ? 'This server is ready' : 'This server needs changes first'}
      description={probe.version && `MySQL ${probe.version}${probe.readOnly ? ', read-only' : ''}, as ${probe.user}`}
      actions={actions}
    >
      <Stack gap="xs" align="stretch">
        <CheckList checks={probe.checks.map((check) => ({ ...check, server: undefined }))} />
        {probe.grants.length > 0 && (
          <Disclosure label="The least privileges that Railswitch needs" open={showGrants} onToggle={toggle}>
            <CodeBlock label="GRANT statements">
              {probe.grants.map((statement) => statement.replace(/;?$/, ';')).join('\n')}
            </CodeBlock>
          </Disclosure>
        )}
      </Stack>
    </Panel>
  );
}
