import { Badge } from '@mantine/core';
import type { Keyspace } from '@railswitch/contract';
import { IconServer } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { read } from '../api/client.ts';
import { rolesOf } from '../keyspaces/roles.ts';
import { Empty } from '../ui/empty.tsx';
import { TextLink } from '../ui/links.tsx';
import { ListPage } from '../ui/list-page.tsx';
import { listed } from '../workflow/words.ts';
import { address } from './replicas.ts';
import { tlsLabels } from './tls-fields.tsx';

const uses = (server: string, keyspaces: Keyspace[]) =>
  keyspaces.flatMap(({ name, shards }) => {
    const served = rolesOf(server, shards);
    return served.length > 0 ? `${name} (${served.join(', ')})` : [];
  });

export function ServersPage() {
  const navigate = useNavigate();
  const servers = useQuery(read('listServers'));
  const keyspaces = useQuery(read('listKeyspaces')).data ?? [];
  return (
    <ListPage
      title="Servers"
      description="The MySQL servers that Railswitch can reach."
      query={servers}
      add={{ label: 'Connect a server', route: 'addServer', onClick: () => void navigate({ to: '/connect' }) }}
      empty={
        <Empty icon={IconServer} title="No servers yet">
          Connect one with its MySQL URL.
        </Empty>
      }
      columns={{
        Name: ({ name }) => (
          <TextLink to="/servers/$name" params={{ name }}>
            {name}
          </TextLink>
        ),
        Address: address,
        Account: ({ user }) => user,
        TLS: ({ tls }) => <Badge color={tls === 'off' ? 'yellow' : 'gray'}>{tlsLabels[tls]}</Badge>,
        Serves: ({ name }) => listed(uses(name, keyspaces), 'database') || 'Nothing yet',
      }}
    />
  );
}
