import { NativeSelect } from '@mantine/core';
import type { Keyspace, Workflow } from '@railswitch/contract';
import { IconDatabase } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Fragment, useState, type ReactNode } from 'react';
import { read } from '../api/client.ts';
import { tablesQuery } from '../keyspaces/table-browser.tsx';
import { Empty } from '../ui/empty.tsx';
import { ButtonLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { namesOf } from '../ui/names.ts';
import { Page } from '../ui/page.tsx';
import { kinds } from '../workflow/words.ts';

export interface FormProps {
  keyspace: Keyspace;
  keyspaces: Keyspace[];
  /** The field that picks `keyspace`, for the form to place. */
  picker: ReactNode;
}

/** The keyspace that the URL names, or else the first that has tables. */
function useChosenKeyspace(keyspaces: Keyspace[]): Keyspace | undefined {
  const wanted = useSearch({ strict: false }).keyspace;
  const [passedOver, setPassedOver] = useState(0);
  const named = keyspaces.find(({ name }) => name === wanted);
  const chosen = named ?? keyspaces[passedOver] ?? keyspaces[0];
  const tables = useQuery({ ...tablesQuery(chosen?.name ?? ''), enabled: chosen !== undefined }).data;
  if (!named && tables?.length === 0 && passedOver < keyspaces.length) setPassedOver(passedOver + 1);
  return chosen;
}

/** The frame of every new workflow. The form starts afresh when another keyspace is picked, unless it has no need to. */
export function CreatePage({ kind, form: Form }: { kind: Workflow['kind']; form: (props: FormProps) => ReactNode }) {
  const query = useQuery(read('listKeyspaces'));
  const keyspace = useChosenKeyspace(query.data ?? []);
  const navigate = useNavigate();
  const pick = (keyspace: string) => void navigate({ to: `/new/${kind}`, search: { keyspace }, replace: true });
  return (
    <Page title={kinds[kind].invitation} description={kinds[kind].purpose}>
      <Loaded query={query}>
        {(keyspaces) => {
          if (!keyspace)
            return (
              <Empty
                icon={IconDatabase}
                title="There is no database to work on yet"
                action={<ButtonLink to="/databases">Add a database</ButtonLink>}
              />
            );
          const picker = (
            <NativeSelect
              label={kind === 'move-tables' ? 'From' : 'Database'}
              miw={200}
              data={namesOf(keyspaces)}
              value={keyspace.name}
              onChange={(event) => pick(event.target.value)}
            />
          );
          return (
            <Fragment key={kind === 'schema-change' ? kind : keyspace.name}>
              <Form keyspace={keyspace} keyspaces={keyspaces} picker={picker} />
            </Fragment>
          );
        }}
      </Loaded>
    </Page>
  );
}
