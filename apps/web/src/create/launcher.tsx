import { Group, Stack, Switch, Text, TextInput } from '@mantine/core';
import { randomId, useDisclosure } from '@mantine/hooks';
import { defaultOptions, WorkflowRequest, type Workflow } from '@railswitch/contract';
import { IconArrowRight } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client.ts';
import { workflowsQuery } from '../api/workflows.ts';
import { Control } from '../ui/control.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { freeName, nameError, namesOf } from '../ui/names.ts';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { OptionFields, type Draft } from '../workflow/option-fields.tsx';
import { Review } from './review.tsx';

interface Props {
  /** The request, but for its name and options. */
  fields: { kind: Workflow['kind'] } & Record<string, unknown>;
  nameIdea: string;
  /** What the user has yet to do, if anything. */
  missing: string | undefined;
  /** Saves what the plan depends on. */
  prepare?: (() => Promise<void>) | undefined;
  replicas?: string[];
  children: ReactNode;
}

/** Takes a form through its name and options to the plan. What is launched is exactly what was planned. */
export function Launcher({ fields, nameIdea, missing, prepare, replicas, children }: Props) {
  const { kind } = fields;
  const taken = useQuery({ ...workflowsQuery, select: namesOf }).data ?? [];
  const [typedName, setName] = useState<string>();
  const [options, setOptions] = useState<Draft>(kind === 'schema-change' ? { postponeCutOver: true } : {});
  const [showOptions, { toggle }] = useDisclosure();
  const name = typedName ?? freeName(nameIdea, taken);
  const parsed = WorkflowRequest.safeParse({ ...fields, name, options });
  const issue = parsed.error?.issues[0];

  const planning = useMutation({
    mutationFn: async (request: WorkflowRequest) => {
      await prepare?.();
      return { request, plan: await api.planWorkflow({ body: request }), idempotencyKey: randomId('') + randomId('') };
    },
    onSuccess: () => scrollTo(0, 0),
  });

  return (
    <>
      {planning.data && <Review {...planning.data} onBack={planning.reset} />}
      <Stack display={planning.data && 'none'}>
        {children}
        <Panel title="Name and options">
          <Stack>
            <TextInput
              maw={360}
              label="Workflow name"
              value={name}
              error={taken.includes(name.trim()) ? 'Another workflow has this name' : nameError(name)}
              onChange={(event) => setName(event.target.value)}
            />
            {kind !== 'schema-change' && (
              <Text c="dimmed">It copies and verifies by itself, then waits for you to switch traffic.</Text>
            )}
            {kind === 'schema-change' && !showOptions && (
              <Switch
                label="Wait for me before the cut-over"
                description="The cut-over is the moment when the changed table goes live"
                checked={options.postponeCutOver === true}
                onChange={(event) => setOptions({ ...options, postponeCutOver: event.target.checked })}
              />
            )}
            <Disclosure label="Throttle, schedule and other options" open={showOptions} onToggle={toggle}>
              <OptionFields
                kind={kind}
                base={defaultOptions}
                draft={options}
                onChange={setOptions}
                replicas={replicas}
              />
            </Disclosure>
          </Stack>
        </Panel>
        <ProblemAlert title="It cannot run as it is" error={planning.error} />
        <Group>
          <Control
            route="planWorkflow"
            refusal={missing ?? (issue && `Check ${issue.path.join(' ')}: ${issue.message}`)}
            loading={planning.isPending}
            rightSection={<IconArrowRight size={16} />}
            onClick={() => parsed.data && planning.mutate(parsed.data)}
          >
            Review the plan
          </Control>
          <Text c="dimmed">{missing ?? 'Nothing runs until you launch it.'}</Text>
        </Group>
      </Stack>
    </>
  );
}
