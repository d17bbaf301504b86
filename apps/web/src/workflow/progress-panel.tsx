import { Alert, SimpleGrid, Stack } from '@mantine/core';
import { hasEnded, type Workflow, type WorkflowDetail } from '@railswitch/contract';
import { IconGauge } from '@tabler/icons-react';
import { compact, duration, number, percent } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Stat } from '../ui/stat.tsx';
import { LatestSteps } from './log-panel.tsx';
import { Timeline } from './timeline.tsx';

export function ProgressPanel({ workflow, detail }: { workflow: Workflow; detail: WorkflowDetail }) {
  const { progress, throttle, state } = workflow;
  const pauseMs = detail.attempts.findLast((attempt) => attempt.succeeded && attempt.pauseMs !== null)?.pauseMs ?? null;
  return (
    <Panel title="Progress">
      <Stack>
        <Timeline workflow={workflow} timeline={detail.timeline} />
        <SimpleGrid cols={{ base: 2, xs: 3 }}>
          {state === 'copying' ? (
            <>
              <Stat label={`Of about ${compact(progress.rowsEstimated)} rows`}>{percent(progress.percent)}</Stat>
              <Stat label="Rows a second">{number(progress.rowsPerSecond)}</Stat>
              <Stat label="Time left">
                {progress.etaSeconds === null ? 'Unknown' : duration(progress.etaSeconds * 1000)}
              </Stat>
            </>
          ) : (
            <>
              <Stat label="Rows copied">{number(progress.rowsCopied)}</Stat>
              <Stat label="Longest pause allowed">{duration(workflow.options.cutOverThresholdMs)}</Stat>
              <Stat label="Writes were paused for">{pauseMs === null ? '–' : duration(pauseMs)}</Stat>
            </>
          )}
        </SimpleGrid>
        {throttle.reason && !hasEnded(workflow) ? (
          <Alert color="yellow" py="xs" role="note" icon={<IconGauge />}>
            Throttled{throttle.share < 1 && ` to ${percent(throttle.share * 100)} of full speed`}: {throttle.reason}
          </Alert>
        ) : (
          <LatestSteps name={workflow.name} />
        )}
      </Stack>
    </Panel>
  );
}
