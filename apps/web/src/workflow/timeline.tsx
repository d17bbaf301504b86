import { Progress, Text } from '@mantine/core';
import { hasEnded, type State, type Workflow, type WorkflowDetail } from '@railswitch/contract';
import { clockTime, duration } from '../ui/format.ts';
import { useNow } from '../ui/use-now.ts';
import { stateLabels } from './words.ts';

const stages: State[] = ['queued', 'copying', 'catching-up', 'verifying', 'ready', 'completed'];

export function Timeline({ workflow, timeline }: { workflow: Workflow; timeline: WorkflowDetail['timeline'] }) {
  const now = useNow(1000);
  const spent = new Map<State, number>();
  for (const [index, { state, at }] of timeline.entries()) {
    const until = timeline[index + 1]?.at;
    spent.set(state, (spent.get(state) ?? 0) + Math.max(0, (until ? Date.parse(until) : now) - Date.parse(at)));
  }
  // A failure or a switch is shown at the stage from which it started.
  const current = stages.indexOf(
    [...timeline, workflow].findLast(({ state }) => stages.includes(state))?.state ?? 'queued',
  );
  const shares: Partial<Record<State, number>> = {
    copying: workflow.progress.percent,
    verifying: workflow.verification.percent,
  };
  const stopped = { failed: 'red', aborted: 'gray' }[String(workflow.state)];

  const note = (stage: State, index: number) => {
    if (index > current) return '\u00a0';
    if (stage === 'completed') return workflow.endedAt && `at ${clockTime(workflow.endedAt)}`;
    if (index === current && stopped) return `${stateLabels[workflow.state]} here`;
    const ms = spent.get(stage);
    return ms === undefined ? 'no wait' : duration(ms);
  };

  return (
    <ol className="timeline" aria-label="Stages">
      {stages.map((stage, index) => (
        <li key={stage} aria-current={index === current && 'step'}>
          <Progress
            aria-hidden
            size={6}
            mb={6}
            color={index === current && !hasEnded(workflow) ? (stopped ?? 'indigo') : ((stopped && 'gray') ?? 'green')}
            value={index < current ? 100 : index === current ? (shares[stage] ?? 100) : 0}
          />
          <Text size="xs" fw={600} c={index > current ? 'dimmed' : undefined}>
            {stateLabels[stage]}
          </Text>
          <Text size="xs" c="dimmed">
            {note(stage, index)}
          </Text>
        </li>
      ))}
    </ol>
  );
}
