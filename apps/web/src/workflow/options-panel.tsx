import { Button, Stack } from '@mantine/core';
import type { Workflow } from '@railswitch/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { keepWorkflow } from '../api/workflows.ts';
import { readersOf } from '../keyspaces/roles.ts';
import { Control } from '../ui/control.tsx';
import { notify } from '../ui/notify.ts';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { OptionFields, parseDraft, type Draft } from './option-fields.tsx';
import { keyspacesOf } from './words.ts';

export function OptionsPanel({ workflow }: { workflow: Workflow }) {
  const [draft, setDraft] = useState<Draft>({});
  const [source] = keyspacesOf(workflow.request);
  const shards = useQuery(read('listKeyspaces')).data?.find(({ name }) => name === source)?.shards ?? [];
  const options = parseDraft(draft);
  const edited = Object.keys(draft).length > 0;
  const save = useMutation({
    mutationFn: () => api.editWorkflow({ params: { name: workflow.name }, body: { options: options ?? {} } }),
    onSuccess: (saved) => {
      keepWorkflow(saved);
      setDraft({});
      notify('The new options are in effect.');
    },
  });
  const refusal = !edited ? 'Change an option first.' : options ? undefined : 'Mend the marked fields first.';
  return (
    <Panel
      title="Options"
      description="Changes take effect while the workflow runs."
      actions={
        <>
          {edited && (
            <Button variant="default" size="xs" onClick={() => setDraft({})}>
              Discard
            </Button>
          )}
          <Control
            route="editWorkflow"
            size="xs"
            refusal={refusal}
            loading={save.isPending}
            onClick={() => save.mutate()}
          >
            Apply
          </Control>
        </>
      }
    >
      <Stack>
        <ProblemAlert error={save.error} />
        <OptionFields
          running
          kind={workflow.kind}
          base={workflow.options}
          draft={draft}
          onChange={setDraft}
          replicas={readersOf(shards)}
        />
      </Stack>
    </Panel>
  );
}
