import { Checkbox, Text } from '@mantine/core';
import type { Workflow } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { detailQuery, keepWorkflow } from '../api/workflows.ts';
import { DialogForm } from '../ui/dialog.tsx';
import { count, duration } from '../ui/format.ts';
import { Notes } from '../ui/notes.tsx';
import { ForceOption } from './force-option.tsx';
import { Steps } from './steps.tsx';
import { sideNames } from './words.ts';

type Props = { workflow: Workflow };

const retention = ({ options }: Workflow) => count(options.retentionHours, 'hour');

export function CutOverForm({ workflow, initialForce }: Props & { initialForce: boolean }) {
  const { name, options } = workflow;
  const [force, setForce] = useState(initialForce);
  const plan = useQuery(detailQuery(workflow)).data?.plan;
  const limit = duration(options.cutOverThresholdMs);
  const steps =
    plan?.method === 'instant'
      ? [
          'Check that no long transaction holds the tables.',
          `Run the statements in place, waiting at most ${limit} for the lock.`,
        ]
      : [
          'Check that no long transaction holds the tables.',
          `Hold queries on them, for at most ${limit}.`,
          'Apply the last changes and swap the new tables in.',
          `Let queries through, and keep the old tables for ${retention(workflow)}.`,
        ];
  return (
    <DialogForm
      submit="Cut over"
      confirmName={force ? name : undefined}
      run={() => api['cut-over']({ params: { name }, body: { force } })}
      then={keepWorkflow}
    >
      <Steps steps={steps} />
      <Text c="dimmed">If {limit} is not enough, it lets go and leaves everything as it was.</Text>
      <Notes title="Hard to revert" notes={plan?.revertNotes ?? []} />
      <ForceOption force={force} onChange={setForce} />
    </DialogForm>
  );
}

export function AbortForm({ workflow }: Props) {
  const { name, kind, request, progress } = workflow;
  const [keepData, setKeepData] = useState(false);
  const { source, target } = sideNames(request);
  return (
    <DialogForm
      submit="Abort"
      confirmName={name}
      run={() => api.abort({ params: { name }, body: { keepData } })}
      then={keepWorkflow}
    >
      <Text>
        {keepData
          ? `The copy in ${target} stays, but is no longer kept current.`
          : `The ${count(progress.rowsCopied, 'row')} copied to ${target} will be dropped, and a new workflow would start from nothing.`}{' '}
        Your data in {source} is not touched.
      </Text>
      {kind !== 'schema-change' && (
        <Checkbox
          label="Keep the copied tables"
          checked={keepData}
          onChange={(event) => setKeepData(event.target.checked)}
        />
      )}
    </DialogForm>
  );
}

export function CompleteForm({ workflow }: Props) {
  const { name, kind, request } = workflow;
  const [dropSource, setDropSource] = useState(false);
  const { source, target } = sideNames(request);
  return (
    <DialogForm
      submit="Complete"
      confirmName={name}
      run={() => api.complete({ params: { name }, body: { dropSource } })}
      then={keepWorkflow}
    >
      <Text>
        Changes stop flowing back to {source}, so <b>you can no longer reverse</b>.
        {kind === 'move-tables' &&
          ` Applications that ask the router for ${source} keep reaching these tables in ${target}.`}
      </Text>
      <Text>
        {dropSource
          ? `The old copies of the moved tables, in ${source}, are dropped now, for good.`
          : `The old copies of the moved tables, in ${source}, are renamed, kept for ${retention(workflow)}, and then dropped.`}
      </Text>
      <Checkbox
        color="red"
        label="Drop them now instead of keeping them"
        checked={dropSource}
        onChange={(event) => setDropSource(event.target.checked)}
      />
    </DialogForm>
  );
}

export function RevertForm({ workflow }: Props) {
  const { name } = workflow;
  const [force, setForce] = useState(false);
  const plan = useQuery(detailQuery(workflow)).data?.plan;
  return (
    <DialogForm
      submit="Revert"
      confirmName={name}
      run={() => api.revert({ params: { name }, body: { force } })}
      then={keepWorkflow}
    >
      <Text>
        The tables go back to their old definition and keep every write made since.{' '}
        <b>Values in columns that the change added leave the live table.</b> If a row no longer fits the old definition,
        it is named and nothing changes.
      </Text>
      <Notes title="What could stand in the way" notes={plan?.revertNotes ?? []} />
      <ForceOption force={force} onChange={setForce} />
    </DialogForm>
  );
}

export function RepairForm({ workflow }: Props) {
  const { name, request, traffic, verification } = workflow;
  const names = sideNames(request);
  return (
    <DialogForm
      submit="Repair"
      confirmName={name}
      run={() => api.repair({ params: { name }, body: {} })}
      then={keepWorkflow}
    >
      <Text>
        In {names[traffic.primary === 'source' ? 'target' : 'source']}, {count(verification.differingRows, 'row')} will
        be overwritten, added or deleted to match {names[traffic.primary]}, where writes go. What those rows hold now is
        lost. Everything is then verified again.
      </Text>
    </DialogForm>
  );
}
