import { Button, Group, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Connection } from '@railswitch/contract';
import { useMutation } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { useFields } from '../ui/use-fields.ts';
import { AdoptPanel } from './adopt-panel.tsx';
import { ChecksPanel } from './checks-panel.tsx';
import { tlsBody, TlsFields } from './tls-fields.tsx';

export function ConnectPage() {
  const [values, field] = useFields({ url: '', password: '', tls: '', ca: '' });
  const [more, { toggle }] = useDisclosure();
  const probe = useMutation({ mutationFn: (body: Connection) => api.probeUrl({ body }) });
  const connection = { url: values.url, password: values.password || undefined, ...tlsBody(values) };
  // Checks of an earlier URL say nothing of the one in the field.
  const checked = JSON.stringify(probe.variables) === JSON.stringify(connection) ? probe.data : undefined;
  return (
    <Page title="Connect a server" description="Checking and adding it changes nothing on the server.">
      <Panel title="Connection">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            probe.mutate(connection);
          }}
        >
          <Stack gap="sm">
            <Group align="flex-end" gap="xs">
              <TextInput
                flex="1 1 20rem"
                label="Connection URL"
                description="The primary, if it has replicas. The password is stored encrypted."
                placeholder="mysql://user:password@host:3306"
                required
                withAsterisk={false}
                autoFocus
                autoComplete="off"
                spellCheck={false}
                {...field('url')}
              />
              <Button type="submit" variant={checked?.reachable ? 'default' : 'filled'} loading={probe.isPending}>
                {checked ? 'Check again' : 'Check connection'}
              </Button>
            </Group>
            <Disclosure label="TLS and password settings" open={more} onToggle={toggle}>
              <Stack gap="sm" maw={520}>
                <PasswordInput
                  label="Password"
                  description="In place of the URL's, with no escaping needed"
                  autoComplete="new-password"
                  {...field('password')}
                />
                <TlsFields
                  unset="Encrypted, unless the URL's ssl-mode says otherwise"
                  tls={field('tls')}
                  ca={field('ca')}
                />
              </Stack>
            </Disclosure>
            <ProblemAlert error={probe.error} />
          </Stack>
        </form>
      </Panel>
      {checked && <ChecksPanel probe={checked} />}
      {checked?.reachable && <AdoptPanel probe={checked} connection={connection} />}
    </Page>
  );
}
