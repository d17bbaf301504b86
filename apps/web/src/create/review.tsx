import { Button, Group, SegmentedControl } from '@mantine/core';
import type { Plan, WorkflowRequest } from '@railswitch/contract';
import { IconArrowLeft, IconPlayerPlay } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { keepWorkflow } from '../api/workflows.ts';
import { CodeBlock } from '../ui/code-block.tsx';
import { Control } from '../ui/control.tsx';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { PlanView } from '../workflow/plan-view.tsx';
import { summary } from '../workflow/words.ts';
import { asCli, asCurl } from './commands.ts';

interface Props {
  request: WorkflowRequest;
  plan: Plan;
  idempotencyKey: string;
  onBack: () => void;
}

export function Review({ request, plan, idempotencyKey, onBack }: Props) {
  const navigate = useNavigate();
  const [tool, setTool] = useState('CLI');
  const launch = useMutation({
    mutationFn: () => api.createWorkflow({ body: request, idempotencyKey }),
    onSuccess: (workflow) => {
      keepWorkflow(workflow);
      void navigate({ to: '/workflows/$name', params: { name: workflow.name } });
    },
  });
  const refusal = plan.checks.some((check) => check.result === 'fail') ? 'Mend the failed checks first.' : undefined;
  const risky = plan.risks.length > 0;
  return (
    <>
      <Panel title={`The plan for ${request.name}`} description={summary(request)}>
        <PlanView plan={plan} />
      </Panel>
      <ProblemAlert title="It was not launched" error={launch.error} />
      <Group gap="xs">
        <Button variant="default" leftSection={<IconArrowLeft size={16} />} onClick={onBack}>
          Back
        </Button>
        <Control
          route="createWorkflow"
          refusal={refusal}
          color={risky ? 'red' : undefined}
          loading={launch.isPending}
          leftSection={<IconPlayerPlay size={16} />}
          onClick={() => launch.mutate()}
        >
          {request.options.postponeLaunch ? 'Add to the queue' : 'Launch'}
          {risky && ' anyway'}
        </Control>
      </Group>
      <Panel
        title="Or launch it from a terminal"
        actions={
          <SegmentedControl size="xs" aria-label="Tool" data={['CLI', 'curl']} value={tool} onChange={setTool} />
        }
      >
        <CodeBlock label={`as ${tool}`}>
          {tool === 'CLI' ? asCli(request) : asCurl(request, document.baseURI)}
        </CodeBlock>
      </Panel>
    </>
  );
}
