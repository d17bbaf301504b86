import { IconDatabase } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { read } from '../api/client.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { ButtonLink, TextLink } from '../ui/links.tsx';
import { ListPage } from '../ui/list-page.tsx';
import { listed } from '../workflow/words.ts';
import { KeyspaceForm } from './keyspace-form.tsx';
import { readersOf } from './roles.ts';

const servers = (names: string[]) => listed([...new Set(names)], 'server') || 'None';

export function KeyspacesPage() {
  const keyspaces = useQuery(read('listKeyspaces'));
  const noServers = useQuery(read('listServers')).data?.length === 0;
  return (
    <ListPage
      title="Databases"
      description="Each is one MySQL database, or several shards that share its rows. The API and the CLI call it a keyspace."
      query={keyspaces}
      add={{
        label: 'Add a database',
        route: 'addKeyspace',
        refusal: noServers ? 'Connect a server first.' : undefined,
        onClick: () => openDialog('Add a database', <KeyspaceForm />),
      }}
      empty={
        <Empty
          icon={IconDatabase}
          title="No databases yet"
          action={noServers && <ButtonLink to="/connect">Connect a server</ButtonLink>}
        >
          Add the ones that you want to change or move.
        </Empty>
      }
      columns={{
        Name: ({ name }) => (
          <TextLink to="/databases/$name" params={{ name }}>
            {name}
          </TextLink>
        ),
        Shards: ({ shards }) => (shards.length === 1 ? 'Not sharded' : shards.length),
        Primaries: ({ shards }) => servers(shards.map((shard) => shard.primary)),
        Replicas: ({ shards }) => servers(readersOf(shards)),
      }}
      actions={({ name }) => (
        <ButtonLink
          to="/new"
          search={{ keyspace: name }}
          size="xs"
          variant="default"
          aria-label={`New workflow on ${name}`}
        >
          New workflow
        </ButtonLink>
      )}
    />
  );
}
