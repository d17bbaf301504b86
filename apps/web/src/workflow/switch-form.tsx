import { Checkbox, Group, Loader, Stack, Text } from '@mantine/core';
import { roles as allRoles, type Role, type Workflow } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, onDemand, read } from '../api/client.ts';
import { keepWorkflow } from '../api/workflows.ts';
import { routersQuery } from '../traffic/rates.ts';
import { DialogForm } from '../ui/dialog.tsx';
import { duration } from '../ui/format.ts';
import { Notes } from '../ui/notes.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { ForceOption } from './force-option.tsx';
import { Steps } from './steps.tsx';
import { roleLabels, sideNames } from './words.ts';

interface Props {
  workflow: Workflow;
  action: 'switch' | 'reverse';
  initialRoles: Role[];
  initialForce: boolean;
}

/** Nothing is switched until the dry run of the very same roles has passed and is on the screen. */
export function SwitchForm({ workflow, action, initialRoles, initialForce }: Props) {
  const [roles, setRoles] = useState(initialRoles);
  const [forceChosen, setForce] = useState(initialForce);
  const params = { name: workflow.name };
  const to = action === 'switch' ? 'target' : 'source';
  const sides = sideNames(workflow.request);
  const unrouted = useQuery(routersQuery).data?.length === 0;
  const writes = roles.includes('primary');
  const force = writes && forceChosen;
  const rehearsal = useQuery({
    ...read(action, { params, body: { roles, force, dryRun: true } }),
    ...onDemand,
    enabled: roles.length > 0,
  });
  const dryRun = rehearsal.data?.dryRun;
  const what = !writes ? 'reads' : roles.length > 1 ? 'reads and writes' : 'writes';
  return (
    <DialogForm
      submit={`${action === 'switch' ? 'Switch' : 'Reverse'} ${what}`}
      confirmName={force ? workflow.name : undefined}
      disabled={!dryRun}
      run={() => api[action]({ params, body: { roles, force } })}
      then={keepWorkflow}
    >
      <Checkbox.Group
        label={`Send to ${sides[to]}`}
        value={roles}
        onChange={(chosen) => setRoles(allRoles.filter((role) => chosen.includes(role)))}
      >
        <Group mt={6} gap="xl">
          {allRoles.map((role) => {
            const there = workflow.traffic[role] === to;
            return (
              <Checkbox
                key={role}
                value={role}
                disabled={there}
                label={roleLabels[role]}
                description={there ? 'Already there' : `The ${role} role`}
              />
            );
          })}
        </Group>
      </Checkbox.Group>
      {rehearsal.isLoading && (
        <Group gap="xs" role="status">
          <Loader size="xs" />
          <Text>Running the dry run…</Text>
        </Group>
      )}
      <ProblemAlert title="The dry run failed, and nothing was changed" error={rehearsal.error} />
      {dryRun && (
        <Stack gap={6}>
          <Notes title="The dry run found something" notes={dryRun.warnings} />
          <Text fw={500}>{dryRun.warnings.length === 0 && 'The dry run passed. '}This is what will happen:</Text>
          <Steps steps={dryRun.steps} />
          {unrouted && (
            <Notes
              notes={[
                `No router is connected, so applications do not follow by themselves.${writes ? ` Until you point them at ${sides[to]}, their writes are refused.` : ''}`,
              ]}
            />
          )}
          <Text c="dimmed">
            {writes
              ? `Writes wait for at most ${duration(workflow.options.cutOverThresholdMs)}. If that is not enough, nothing is switched.`
              : 'Writes are not held.'}{' '}
            You can undo this until you complete the workflow.
          </Text>
        </Stack>
      )}
      {writes && <ForceOption force={force} onChange={setForce} />}
    </DialogForm>
  );
}
