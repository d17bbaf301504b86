import { Badge, NativeSelect, Text, TextInput } from '@mantine/core';
import type { UserRole } from '@railswitch/contract';
import { IconKey } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { ListPage } from '../ui/list-page.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { Time } from '../ui/time.tsx';
import { useFields } from '../ui/use-fields.ts';
import { RoleField } from './role-field.tsx';
import { showSecret } from './secret.tsx';

const lifetimes = [
  ...['7', '30', '90', '365'].map((days) => ({ value: days, label: `In ${days} days` })),
  { value: '', label: 'Never' },
];

function TokenForm() {
  const [{ name, days }, field] = useFields({ name: '', days: '90' });
  const [role, setRole] = useState<UserRole>('viewer');
  return (
    <DialogForm
      submit="Create token"
      run={() => api.addToken({ body: { name, role, expiresInDays: days ? Number(days) : null } })}
      then={({ token }) =>
        showSecret('token', token, 'Send it as a bearer token, or give it to the CLI in RAILSWITCH_TOKEN.')
      }
    >
      <TextInput
        label="Name"
        description="What will use it; the audit log shows this"
        required
        data-autofocus
        {...field('name')}
      />
      <RoleField role={role} onChange={setRole} />
      <NativeSelect label="Expires" data={lifetimes} {...field('days')} />
    </DialogForm>
  );
}

const when = (at: string | null) => (at ? <Time at={at} /> : 'Never');

export function TokensPage() {
  return (
    <ListPage
      title="API tokens"
      description="For the CLI, scripts and routers."
      query={useQuery(read('listTokens'))}
      add={{ label: 'Create a token', route: 'addToken', onClick: () => openDialog('Create a token', <TokenForm />) }}
      empty={
        <Empty icon={IconKey} title="No tokens yet">
          Give each script its own, so that you can revoke one alone.
        </Empty>
      }
      columns={{
        Name: ({ name }) => <Text fw={550}>{name}</Text>,
        Role: ({ role }) => <Badge color="gray">{role}</Badge>,
        'Created by': ({ createdBy }) => createdBy,
        'Last used': ({ lastUsedAt }) => when(lastUsedAt),
        Expires: ({ expiresAt }) => when(expiresAt),
      }}
      actions={({ id, name }) => (
        <RemoveButton route="revokeToken" verb="Revoke" name={name} run={() => api.revokeToken({ params: { id } })}>
          Everything that uses this token is refused from now on.
        </RemoveButton>
      )}
    />
  );
}
