import { Button, PasswordInput, TextInput } from '@mantine/core';
import type { Probe, Server } from '@railswitch/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { api, read } from '../api/client.ts';
import { KeyspaceForm } from '../keyspaces/keyspace-form.tsx';
import { rolesOf } from '../keyspaces/roles.ts';
import { Control } from '../ui/control.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { bytes, number } from '../ui/format.ts';
import { TextLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { notify, notifyFailure } from '../ui/notify.ts';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { useFields } from '../ui/use-fields.ts';
import { ChecksPanel } from './checks-panel.tsx';
import { LeftoversPanel } from './leftovers-panel.tsx';
import { addReplica, address } from './replicas.ts';
import { tlsBody, TlsFields, tlsLabels } from './tls-fields.tsx';

const route = getRouteApi('/servers/$name');

function EditForm({ server }: { server: Server }) {
  const [values, field] = useFields({
    address: address(server),
    user: server.user,
    password: '',
    tls: server.tls,
    ca: server.ca ?? '',
  });
  const moved = values.address.trim() !== address(server);
  const body = {
    url: moved ? `mysql://${values.address.trim()}` : undefined,
    user: values.user,
    password: values.password || undefined,
    ...tlsBody(values),
  };
  return (
    <DialogForm
      submit="Check and save"
      run={() => api.editServer({ params: { name: server.name }, body })}
      then={() => notify(`${server.name} is saved.`)}
    >
      <TextInput label="Address" required {...field('address')} />
      <TextInput label="User" required autoComplete="off" {...field('user')} />
      <PasswordInput
        label="New password"
        description={
          moved
            ? 'The stored password is never sent to a new address, so give it again'
            : 'Leave it empty to keep the stored one'
        }
        data-autofocus
        autoComplete="new-password"
        {...field('password')}
      />
      <TlsFields tls={field('tls')} ca={field('ca')} />
    </DialogForm>
  );
}

function Contents({ name, probe }: { name: string; probe: Probe }) {
  const keyspaces = useQuery(read('listKeyspaces')).data ?? [];
  const adding = useMutation({
    mutationFn: (replica: Probe['replicas'][number]) => addReplica(name, replica),
    onError: (error) => notifyFailure(error),
  });
  const manage = (database: string) => {
    const owner = keyspaces.find(({ shards }) =>
      shards.some((shard) => shard.database === database && rolesOf(name, [shard]).length > 0),
    );
    if (owner)
      return (
        <TextLink to="/databases/$name" params={{ name: owner.name }}>
          Added as {owner.name}
        </TextLink>
      );
    return (
      <Control
        route="addKeyspace"
        size="xs"
        variant="default"
        aria-label={`Add ${database}`}
        onClick={() => openDialog('Add a database', <KeyspaceForm server={name} database={database} />)}
      >
        Add
      </Control>
    );
  };
  return (
    <>
      {probe.databases.length > 0 && (
        <Panel flush title="Databases">
          <DataTable
            label="Databases"
            rows={probe.databases}
            columns={{ Name: (row) => row.name, Tables: (row) => number(row.tables), Size: (row) => bytes(row.bytes) }}
            actions={(row) => manage(row.name)}
          />
        </Panel>
      )}
      {probe.replicas.length > 0 && (
        <Panel flush title="Replicas" description="Once one is added, list it with a database to send reads to it.">
          <DataTable
            label="Replicas"
            rows={probe.replicas}
            columns={{ Address: address }}
            actions={(replica) =>
              replica.server ? (
                <TextLink to="/servers/$name" params={{ name: replica.server }}>
                  Added as {replica.server}
                </TextLink>
              ) : (
                <Control
                  route="addServer"
                  size="xs"
                  variant="default"
                  loading={adding.isPending}
                  onClick={() => adding.mutate(replica)}
                >
                  Add with the same account
                </Control>
              )
            }
          />
        </Panel>
      )}
      <LeftoversPanel server={name} />
    </>
  );
}

export function ServerPage() {
  const params = route.useParams();
  const navigate = route.useNavigate();
  const server = useQuery(read('getServer', { params })).data;
  const probe = useQuery({ ...read('probeServer', { params }), refetchOnWindowFocus: false });
  return (
    <Page
      title={params.name}
      description={server && `${server.user}@${address(server)}, ${tlsLabels[server.tls].toLowerCase()}`}
      actions={
        server && (
          <>
            <Control
              route="editServer"
              variant="default"
              onClick={() => openDialog(`Edit ${server.name}`, <EditForm server={server} />)}
            >
              Edit or rotate credentials
            </Control>
            <RemoveButton
              route="removeServer"
              size="sm"
              variant="default"
              name={server.name}
              run={() => api.removeServer({ params })}
              then={() => void navigate({ to: '/servers' })}
            >
              Railswitch forgets its address and password. Nothing on the server changes.
            </RemoveButton>
          </>
        )
      }
    >
      <Loaded query={probe}>
        {(data) => (
          <>
            <ChecksPanel
              probe={data}
              actions={
                <Button size="xs" variant="default" loading={probe.isFetching} onClick={() => void probe.refetch()}>
                  Check again
                </Button>
              }
            />
            {data.reachable && <Contents name={params.name} probe={data} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
