import { Badge, Code, PasswordInput, Text, TextInput } from '@mantine/core';
import { hasEnded, roles, type Role, type RouterStatus, type Routing } from '@railswitch/contract';
import { IconPlugConnected, IconRoute, IconUserOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { api, read } from '../api/client.ts';
import { workflowsQuery } from '../api/workflows.ts';
import { Control } from '../ui/control.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { number } from '../ui/format.ts';
import { TextLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { Time } from '../ui/time.tsx';
import { useFields } from '../ui/use-fields.ts';
import { listed, roleLabels } from '../workflow/words.ts';
import { queriesPerSecond, routersQuery } from './rates.ts';

const byRole = <T,>(cell: (row: T, role: Role) => string) =>
  Object.fromEntries(roles.toReversed().map((role) => [roleLabels[role], (row: T) => cell(row, role)]));

function Routers({ routers, version }: { routers: RouterStatus[]; version: number }) {
  return (
    <DataTable
      label="Routers"
      rows={routers}
      empty={
        <Empty icon={IconPlugConnected} title="No router is connected">
          Start one with <Code>railswitch serve --router-port 7306</Code> or <Code>railswitch router</Code>. Without
          one, a write switch makes the old side refuse writes, and you repoint your applications yourself.
        </Empty>
      }
      columns={{
        Address: (router) => (
          <Text fw={550}>
            {router.address}
            {router.embedded && ' (built in)'}
          </Text>
        ),
        Rules: (router) => (
          <Badge color={router.version < version ? 'yellow' : 'green'}>
            Version {router.version}, {router.version < version ? 'behind' : 'current'}
          </Badge>
        ),
        Clients: (router) => number(router.connections),
        'Queries a second': (router) => number(queriesPerSecond([router])),
        'Held for a switch': (router) => number(router.held),
        Started: (router) => <Time at={router.startedAt} />,
      }}
    />
  );
}

function Rates({ routers }: { routers: RouterStatus[] }) {
  const place = ({ keyspace, workflow }: RouterStatus['queries'][number]) =>
    workflow ? `${keyspace}, on the new shards of ${workflow}` : keyspace;
  const places = [...new Set(routers.flatMap(({ queries }) => queries.map(place)))].toSorted();
  if (places.length === 0) return null;
  const rate = (name: string, role: Role) =>
    number(queriesPerSecond(routers, (served) => place(served) === name && served.role === role));
  return (
    <Panel flush title="Queries a second" description="By the database that served them, over all routers.">
      <DataTable
        label="Query rates"
        rows={places}
        columns={{ Database: (name) => <Text fw={550}>{name}</Text>, ...byRole(rate) }}
      />
    </Panel>
  );
}

function Rules({ routing: { rules, shardRules } }: { routing: Routing }) {
  const workflows = useQuery(workflowsQuery).data;
  const groups = [...new Set([...rules, ...shardRules].map((rule) => rule.workflow))].map((name) => ({
    name,
    rules: rules.filter((rule) => rule.workflow === name),
    shardRules: shardRules.filter((rule) => rule.workflow === name),
  }));
  type Group = (typeof groups)[number];
  const destination = (group: Group, role: Role) =>
    group.rules.find((rule) => rule.role === role)?.to ??
    (listed(group.shardRules.find((rule) => rule.role === role)?.shards.map((shard) => shard.range) ?? [], 'shard') ||
      'Unchanged');
  return (
    <DataTable
      label="Routing rules"
      rows={groups}
      empty={
        <Empty icon={IconRoute} title="No rules">
          Every table is served by its own database. Moves and reshards add rules here.
        </Empty>
      }
      columns={{
        Workflow: ({ name }) => (
          <TextLink to="/workflows/$name" params={{ name }}>
            {name}
          </TextLink>
        ),
        Tables: (group) => listed([...new Set(group.rules.map((rule) => rule.table))], 'table') || 'All',
        ...byRole(destination),
      }}
      actions={({ name }) => (
        <RemoveButton
          route="removeRoutingRules"
          name={name}
          verb="Remove rules of"
          refusal={
            workflows?.some((workflow) => workflow.name === name && !hasEnded(workflow))
              ? 'Complete or abort the workflow first.'
              : undefined
          }
          label="Remove rules"
          run={() => api.removeRoutingRules({ params: { name } })}
        >
          Applications that still ask the old database for these tables will no longer find them.
        </RemoveButton>
      )}
    />
  );
}

function AccountForm() {
  const [body, field] = useFields({ user: '', password: '' });
  return (
    <DialogForm submit="Save account" run={() => api.addRouterUser({ body })}>
      <TextInput
        label="MySQL user"
        description="It must exist on every server that it will reach. Saving a known user replaces its password."
        required
        data-autofocus
        autoComplete="off"
        {...field('user')}
      />
      <PasswordInput
        label="Password"
        description="Stored encrypted, and never shown again"
        autoComplete="new-password"
        {...field('password')}
      />
    </DialogForm>
  );
}

export function TrafficPage() {
  const routers = useQuery(routersQuery);
  const routing = useQuery(read('getRouting'));
  const accounts = useQuery(read('listRouterUsers'));
  return (
    <Page
      title="Traffic"
      description={
        <>
          Applications connect to a router as if it were MySQL, name a database such as <Code>shop</Code>,{' '}
          <Code>shop@replica</Code> or <Code>shop@rdonly</Code>, and never notice a switch.
        </>
      }
    >
      <Panel flush title="Routers">
        <Loaded query={routers}>{(list) => <Routers routers={list} version={routing.data?.version ?? 0} />}</Loaded>
      </Panel>
      <Rates routers={routers.data ?? []} />
      <Panel flush title="Routing rules" description={routing.data && `Version ${routing.data.version}`}>
        <Loaded query={routing}>{(data) => <Rules routing={data} />}</Loaded>
      </Panel>
      <Panel
        flush
        title="Router accounts"
        description="Routers reach MySQL as the client's own account, so its grants still apply."
        actions={
          <Control
            route="addRouterUser"
            size="xs"
            variant="default"
            onClick={() => openDialog('Add a router account', <AccountForm />)}
          >
            Add account
          </Control>
        }
      >
        <Loaded query={accounts}>
          {(rows) => (
            <DataTable
              label="Router accounts"
              rows={rows}
              empty={
                <Empty icon={IconUserOff} title="No accounts">
                  Add the MySQL account that your application uses.
                </Empty>
              }
              columns={{ User: ({ user }) => user }}
              actions={({ user }) => (
                <RemoveButton
                  route="removeRouterUser"
                  name={user}
                  run={() => api.removeRouterUser({ params: { user } })}
                >
                  Its connections through the routers end now, and it cannot open new ones. The account stays in MySQL.
                </RemoveButton>
              )}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
