import { NativeSelect } from '@mantine/core';
import type { Keyspace, Workflow } from '@railswitch/contract';
import { IconDatabase } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import { read } from '../api/client.ts';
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

/** The frame of every new workflow. The form starts afresh when another keyspace is picked, unless it has no need to. */
export function CreatePage({ kind, form: Form }: { kind: Workflow['kind']; form: (props: FormProps) => ReactNode }) {
  const query = useQuery(read('listKeyspaces'));
  const wanted = useSearch({ strict: false }).keyspace;
  const navigate = useNavigate();
  const pick = (keyspace: string) => void navigate({ to: `/new/${kind}`, search: { keyspace }, replace: true });
  return (
    <Page title={kinds[kind].invitation} description={kinds[kind].purpose}>
      <Loaded query={query}>
        {(keyspaces) => {
          const keyspace = keyspaces.find(({ name }) => name === wanted) ?? keyspaces[0];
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
