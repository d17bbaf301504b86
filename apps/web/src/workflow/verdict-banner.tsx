import { Box, Group, Loader, SimpleGrid, Text, ThemeIcon, Title } from '@mantine/core';
import { hasEnded, type Workflow } from '@railswitch/contract';
import { IconAlertTriangle, IconCheck, IconMinus, IconQuestionMark, IconX } from '@tabler/icons-react';
import { useStale } from '../api/live.ts';
import { ResultIcon } from '../ui/result-icon.tsx';
import { Time } from '../ui/time.tsx';
import { useNow } from '../ui/use-now.ts';
import { NextSteps } from './controls.tsx';
import { keepsOldTables, readiness, verdict } from './verdict.ts';

const glyphs = {
  green: <IconCheck size={26} stroke={2.5} />,
  yellow: <IconAlertTriangle size={24} />,
  red: <IconX size={26} stroke={2.5} />,
  gray: <IconMinus size={24} />,
  indigo: <Loader size={22} color="white" />,
};

export function VerdictBanner({ workflow }: { workflow: Workflow }) {
  const now = useNow(30_000);
  const unknown = useStale() && !hasEnded(workflow);
  const { tone, headline } = unknown
    ? ({ tone: 'gray', headline: 'Status unknown: no live updates' } as const)
    : verdict(workflow);
  return (
    <section className="panel" aria-label="Status">
      <Group p="md" justify="space-between" bg={`var(--mantine-color-${tone}-light)`}>
        <Group wrap="nowrap" flex="1 1 20rem">
          <ThemeIcon color={tone} size={46} radius="xl">
            {unknown ? <IconQuestionMark /> : glyphs[tone]}
          </ThemeIcon>
          <div>
            <Title order={2} fz={21} c={tone} aria-live="polite">
              {headline}
            </Title>
            <Text>
              {unknown && 'Last seen: '}
              {workflow.endedAt && hasEnded(workflow) ? (
                <>
                  Ended <Time at={workflow.endedAt} />.
                </>
              ) : (
                workflow.stage
              )}
              {workflow.retainedUntil && (
                <>
                  {' '}
                  The old tables {keepsOldTables(workflow, now) ? 'will be' : 'were due to be'} dropped{' '}
                  <Time at={workflow.retainedUntil} />.
                </>
              )}
            </Text>
          </div>
        </Group>
        <NextSteps workflow={workflow} safe={tone === 'green'} />
      </Group>
      {!hasEnded(workflow) && (
        <SimpleGrid cols={{ base: 2, md: 4 }} px="md" py="sm" className="live" role="list" aria-label="Readiness">
          {readiness(workflow).map(({ label, result, detail }) => (
            <Group key={label} gap="xs" wrap="nowrap" align="flex-start" role="listitem">
              <ResultIcon result={result} />
              <Box>
                <Text fw={600}>{label}</Text>
                <Text size="xs" c="dimmed">
                  {detail}
                </Text>
              </Box>
            </Group>
          ))}
        </SimpleGrid>
      )}
    </section>
  );
}
