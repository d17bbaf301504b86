import { Box, Group, Stack, Text } from '@mantine/core';
import { hasEnded, type Attempt, type Workflow } from '@railswitch/contract';
import { IconClockPause } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { detailQuery } from '../api/workflows.ts';
import { Empty } from '../ui/empty.tsx';
import { clockTime, duration, exactTime } from '../ui/format.ts';
import { Notes } from '../ui/notes.tsx';
import { Panel } from '../ui/panel.tsx';
import { ResultIcon } from '../ui/result-icon.tsx';
import { actionLabels } from './words.ts';

function Waterfall({ steps }: Pick<Attempt, 'steps'>) {
  const elapsed = (count: number) => steps.slice(0, count).reduce((sum, step) => sum + step.durationMs, 0);
  const share = (ms: number) => `${(99 * ms) / (elapsed(steps.length) || 1)}%`;
  return steps.map(({ name, durationMs }, index) => (
    <Group key={index} wrap="nowrap" pl={29}>
      <Text flex={1} size="xs">
        {name}
      </Text>
      <Box flex={1} visibleFrom="xs">
        <Box h={8} miw={3} bdrs={3} bg="indigo.5" ml={share(elapsed(index))} w={share(durationMs)} />
      </Box>
      <Text w={64} size="xs" ta="right" c="dimmed">
        {duration(durationMs)}
      </Text>
    </Group>
  ));
}

/** A banner that is green again must not hide that the last try failed. */
export function LastAttemptNote({ workflow }: { workflow: Workflow }) {
  const last = useQuery(detailQuery(workflow)).data?.attempts.at(-1);
  if (!last || last.succeeded || hasEnded(workflow) || workflow.blockers.length > 0) return null;
  return (
    <Notes
      title={`The last attempt gave up at ${clockTime(last.at)}`}
      notes={[last.reason ?? 'Nothing was changed.']}
    />
  );
}

export function AttemptsPanel({ attempts }: { attempts: Attempt[] }) {
  return (
    <Panel flush title="Attempts" description="Each try at a cut-over or a write switch, newest first.">
      {attempts.length === 0 && (
        <Empty icon={IconClockPause} title="No attempt yet">
          Each one will show its steps and how long writes were paused.
        </Empty>
      )}
      {attempts.toReversed().map(({ at, action, succeeded, reason, pauseMs, steps }) => (
        <Stack key={at} className="row" p="md" gap={6}>
          <Group gap="xs">
            <ResultIcon result={succeeded ? 'pass' : 'warn'} />
            <Text fw={600}>
              {actionLabels[action]} {succeeded ? 'succeeded' : 'gave up'}
            </Text>
            <Text c="dimmed">{exactTime(at)}</Text>
            <Text fw={600} ml="auto">
              {pauseMs === null ? 'Writes were never paused' : `Writes paused for ${duration(pauseMs)}`}
            </Text>
          </Group>
          {reason && <Text pl={29}>{reason}</Text>}
          <Waterfall steps={steps} />
        </Stack>
      ))}
    </Panel>
  );
}
