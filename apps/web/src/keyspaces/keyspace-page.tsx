import { Badge, Box, Text } from '@mantine/core';
import type { Keyspace, TableSummary } from '@railswitch/contract';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { Control } from '../ui/control.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { ButtonLink, TextLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { namesOf } from '../ui/names.ts';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { rangeLabel, roleLabels } from '../workflow/words.ts';
import { RangeBar } from './range-bar.tsx';
import { inOrder } from './ranges.ts';
import { ShardKeysEditor, storedKeys, useShardKeys } from './shard-keys.tsx';
import { ShardsEditor } from './shards-editor.tsx';
import { TableBrowser, tablesQuery } from './table-browser.tsx';

const route = getRouteApi('/databases/$name');

function ShardsForm({ keyspace }: { keyspace: Keyspace }) {
  const servers = namesOf(useQuery(read('listServers')).data);
  const [shards, setShards] = useState(inOrder(keyspace.shards));
  return (
    <DialogForm submit="Save" run={() => api.editKeyspace({ params: { name: keyspace.name }, body: { shards } })}>
      <Text>
        This tells Railswitch and the routers where the data already is, as after a failover or a new replica. It moves
        no rows.
      </Text>
      <ShardsEditor shards={shards} servers={servers} onChange={setShards} />
    </DialogForm>
  );
}

function KeysForm({ keyspace, tables }: { keyspace: Keyspace; tables: TableSummary[] }) {
  const keys = useShardKeys(keyspace, tables, false);
  return (
    <DialogForm submit="Save" confirmName={keyspace.name} run={keys.save}>
      <Text>
        These must say how the rows are spread now: with a wrong key, routers look for rows on the wrong shard. To
        spread them by another key, move the tables to a new database.
      </Text>
      <ShardKeysEditor {...keys} />
    </DialogForm>
  );
}

function Layout({ keyspace }: { keyspace: Keyspace }) {
  const tables = useQuery(tablesQuery(keyspace.name)).data;
  const sharded = keyspace.shards.length > 1;
  const { stored, entryOf } = storedKeys(keyspace, tables ?? []);
  const keyOf = ({ name }: TableSummary) => {
    const key = stored.get(entryOf(name));
    if (key)
      return (
        <Badge color="gray">
          {key.function}({key.column})
        </Badge>
      );
    return key === null ? <Badge color="gray">On every shard</Badge> : <Badge color="yellow">No shard key</Badge>;
  };
  return (
    <>
      <TableBrowser keyspace={keyspace.name} after={sharded ? keyOf : undefined} />
      <Panel
        flush
        title="Where it lives"
        actions={
          <>
            {sharded && tables && (
              <Control
                route="editKeyspace"
                size="xs"
                variant="default"
                onClick={() => openDialog('Shard keys', <KeysForm keyspace={keyspace} tables={tables} />)}
              >
                Edit shard keys
              </Control>
            )}
            <Control
              route="editKeyspace"
              size="xs"
              variant="default"
              onClick={() => openDialog(`Where ${keyspace.name} lives`, <ShardsForm keyspace={keyspace} />, 'xl')}
            >
              Edit servers
            </Control>
          </>
        }
      >
        {sharded && (
          <Box px="md">
            <RangeBar label="Key ranges" shards={keyspace.shards} />
          </Box>
        )}
        <DataTable
          label="Shards"
          rows={inOrder(keyspace.shards)}
          columns={{
            Holds: ({ range }) => rangeLabel(range),
            'MySQL database': ({ database }) => database,
            [roleLabels.primary]: ({ primary }) => (
              <TextLink to="/servers/$name" params={{ name: primary }}>
                {primary}
              </TextLink>
            ),
            [roleLabels.replica]: ({ replica }) => replica.join(', ') || 'The primary',
            [roleLabels.rdonly]: ({ rdonly }) => rdonly.join(', ') || 'The primary',
          }}
        />
      </Panel>
    </>
  );
}

export function KeyspacePage() {
  const params = route.useParams();
  const navigate = route.useNavigate();
  const keyspace = useQuery(read('getKeyspace', { params }));
  const { name } = params;
  return (
    <Page
      title={name}
      description={
        <TextLink to="/" search={{ keyspace: name }}>
          Its workflows
        </TextLink>
      }
      actions={
        keyspace.data && (
          <>
            <RemoveButton
              route="removeKeyspace"
              size="sm"
              variant="default"
              name={name}
              run={() => api.removeKeyspace({ params })}
              then={() => void navigate({ to: '/databases' })}
            >
              Railswitch forgets it, and routers stop serving it. Its data stays in MySQL.
            </RemoveButton>
            <ButtonLink to="/new" search={{ keyspace: name }} leftSection={<IconPlus size={16} />}>
              New workflow
            </ButtonLink>
          </>
        )
      }
    >
      <Loaded query={keyspace}>{(data) => <Layout keyspace={data} />}</Loaded>
    </Page>
  );
}
