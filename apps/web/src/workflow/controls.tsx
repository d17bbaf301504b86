import { Group } from '@mantine/core';
import { hasEnded, type Action, type Role, type Workflow } from '@railswitch/contract';
import { IconPlayerPause } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { api } from '../api/client.ts';
import { keepWorkflow } from '../api/workflows.ts';
import { Control, type ControlProps } from '../ui/control.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { notifyFailure } from '../ui/notify.ts';
import { RemoveButton } from '../ui/remove-button.tsx';
import { useNow } from '../ui/use-now.ts';
import { AbortForm, CompleteForm, CutOverForm, RepairForm, RevertForm } from './action-forms.tsx';
import { SwitchForm } from './switch-form.tsx';
import { allSwitched, keepsOldTables } from './verdict.ts';
import { actionLabels } from './words.ts';

interface Props extends Omit<ControlProps, 'route' | 'onClick'> {
  workflow: Workflow;
  action: Action;
  /** What the dialog starts with. */
  roles?: Role[];
  force?: boolean;
}

/** The control for one action: allowed or refused as the API says, and confirmed first where it changes data. */
export function ActionControl({ workflow, action, roles = [], force = false, refusal, children, ...props }: Props) {
  const { name } = workflow;
  const request = useMutation({
    mutationFn: () => api[action]({ params: { name }, body: {} }),
    onSuccess: keepWorkflow,
    onError: (error) => notifyFailure(error),
  });
  const forms: Partial<Record<Action, React.ReactNode>> = {
    switch: <SwitchForm workflow={workflow} action="switch" initialRoles={roles} initialForce={force} />,
    reverse: <SwitchForm workflow={workflow} action="reverse" initialRoles={roles} initialForce={force} />,
    'cut-over': <CutOverForm workflow={workflow} initialForce={force} />,
    abort: <AbortForm workflow={workflow} />,
    complete: <CompleteForm workflow={workflow} />,
    revert: <RevertForm workflow={workflow} />,
    repair: <RepairForm workflow={workflow} />,
  };
  const form = forms[action];
  return (
    <Control
      route={action}
      refusal={workflow.actions.includes(action) ? refusal : (workflow.refusals[action] ?? 'This is not possible now.')}
      loading={request.isPending}
      onClick={() => (form ? openDialog(`${actionLabels[action]} ${name}`, form) : request.mutate())}
      {...props}
    >
      {children ?? actionLabels[action]}
    </Control>
  );
}

/** What moves the workflow on from where it is. A button is green only while the step is safe. */
export function NextSteps({ workflow, safe }: { workflow: Workflow; safe: boolean }) {
  const { kind, state, traffic, actions } = workflow;
  const look = (next: boolean) => (next && safe ? { color: 'green' } : { variant: 'default' });
  const unstick = (['retry', 'resume', 'launch'] as const).find((action) => actions.includes(action));
  if (unstick) return <ActionControl workflow={workflow} action={unstick} />;
  if (hasEnded(workflow))
    return (
      kind === 'schema-change' &&
      state === 'completed' && <ActionControl workflow={workflow} action="revert" variant="default" />
    );

  const repair = workflow.verification.state === 'mismatch' && <ActionControl workflow={workflow} action="repair" />;
  if (kind === 'schema-change')
    return (
      <Group gap="xs">
        {repair}
        <ActionControl workflow={workflow} action="cut-over" {...look(true)} />
      </Group>
    );

  const reads = (['rdonly', 'replica'] as const).filter((role) => traffic[role] === 'source');
  const switched = (['rdonly', 'replica', 'primary'] as const).filter((role) => traffic[role] === 'target');
  return (
    <Group gap="xs">
      {repair}
      {switched.length > 0 && <ActionControl workflow={workflow} action="reverse" roles={switched} variant="default" />}
      {reads.length > 0 && (
        <ActionControl workflow={workflow} action="switch" roles={reads} {...look(true)}>
          Switch reads
        </ActionControl>
      )}
      {traffic.primary === 'source' && (
        <ActionControl workflow={workflow} action="switch" roles={['primary']} {...look(reads.length === 0)}>
          Switch writes
        </ActionControl>
      )}
      <ActionControl workflow={workflow} action="complete" {...look(allSwitched(workflow))} />
    </Group>
  );
}

/** What stops the workflow, or clears it away. */
export function SideSteps({ workflow }: { workflow: Workflow }) {
  const navigate = useNavigate();
  const now = useNow(30_000);
  const { name } = workflow;
  if (hasEnded(workflow))
    return (
      <RemoveButton
        route="removeWorkflow"
        refusal={
          keepsOldTables(workflow, now)
            ? 'It still keeps old tables. To drop them now, keep them for 0 hours under Options.'
            : undefined
        }
        name={name}
        size="sm"
        variant="default"
        run={() => api.removeWorkflow({ params: { name } })}
        then={() => void navigate({ to: '/' })}
      >
        Its log, charts and plan leave the history for good. Your live tables are not touched.
      </RemoveButton>
    );
  return (
    <>
      <ActionControl workflow={workflow} action="pause" variant="default" leftSection={<IconPlayerPause size={16} />} />
      <ActionControl workflow={workflow} action="abort" variant="default" />
    </>
  );
}
