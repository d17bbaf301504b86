import { Badge, Box, Group, Progress, Text, ThemeIcon } from '@mantine/core';
import { hasEnded, type Workflow } from '@railswitch/contract';
import { Link } from '@tanstack/react-router';
import { memo } from 'react';
import { duration, percent } from '../ui/format.ts';
import { Time } from '../ui/time.tsx';
import { verdict } from '../workflow/verdict.ts';
import { kinds, summary } from '../workflow/words.ts';

function Activity({ workflow }: { workflow: Workflow }) {
  const { state, progress, stage, error, warnings, name } = workflow;
  if (hasEnded(workflow))
    return (
      <Text size="xs" c="dimmed">
        Ended <Time at={workflow.endedAt ?? workflow.createdAt} />
      </Text>
    );
  const trouble = error?.detail ?? warnings[0];
  if (trouble || state !== 'copying')
    return (
      <Text size="xs" c={error ? 'red' : trouble ? 'yellow' : 'dimmed'} lineClamp={2}>
        {trouble ?? stage}
      </Text>
    );
  return (
    <>
      <Progress size={6} mb={4} value={progress.percent} aria-label={`Copied of ${name}`} />
      <Text size="xs" c="dimmed">
        {percent(progress.percent)}
        {progress.etaSeconds !== null && `, ${duration(progress.etaSeconds * 1000)} left`}
        {workflow.throttle.reason && ', throttled'}
      </Text>
    </>
  );
}

export const WorkflowRow = memo(({ workflow }: { workflow: Workflow }) => {
  const { name, kind, request } = workflow;
  const { icon: Glyph, label: kindLabel } = kinds[kind];
  const { tone, label } = verdict(workflow);
  return (
    <Link to="/workflows/$name" params={{ name }} className="choice row live">
      <Group px="md" py="sm" wrap="nowrap">
        <ThemeIcon variant="light" color="gray" size={36} visibleFrom="xs">
          <Glyph size={19} stroke={1.75} role="img" aria-label={kindLabel} />
        </ThemeIcon>
        <Box flex={3} miw={0}>
          <Text fw={600} truncate>
            {name}
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {summary(request)}
          </Text>
        </Box>
        <Box flex={2} miw={0} visibleFrom="sm">
          <Activity workflow={workflow} />
        </Box>
        <Group w={{ sm: 150 }} justify="flex-end">
          <Badge color={tone}>
            {label}
            {workflow.state === 'copying' && ` ${percent(workflow.progress.percent)}`}
          </Badge>
        </Group>
      </Group>
    </Link>
  );
});
