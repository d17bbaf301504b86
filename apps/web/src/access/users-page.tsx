import { Badge, Button, PasswordInput, Text, TextInput } from '@mantine/core';
import type { User, UserRole } from '@railswitch/contract';
import { IconUsers } from '@tabler/icons-react';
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

function UserForm({ user }: { user?: User }) {
  const [{ name, password }, field] = useFields({ name: user?.name ?? '', password: '' });
  const [role, setRole] = useState<UserRole>(user?.role ?? 'viewer');
  const save = () =>
    user
      ? api.editUser({ params: { name }, body: { role, password: password || undefined } })
      : api.addUser({ body: { name, password, role } });
  return (
    <DialogForm submit={user ? 'Save' : 'Add user'} run={save}>
      {!user && <TextInput label="Name" required data-autofocus autoComplete="off" {...field('name')} />}
      <PasswordInput
        label={user ? 'New password' : 'Password'}
        description={user ? 'Leave it empty to keep the current one' : 'At least 10 characters'}
        required={!user}
        autoComplete="new-password"
        {...field('password')}
      />
      <RoleField role={role} onChange={setRole} />
    </DialogForm>
  );
}

export function UsersPage() {
  return (
    <ListPage
      title="Users"
      description="The people who can sign in to this dashboard."
      query={useQuery(read('listUsers'))}
      add={{ label: 'Add a user', route: 'addUser', onClick: () => openDialog('Add a user', <UserForm />) }}
      empty={
        <Empty icon={IconUsers} title="No users yet">
          Add yourself and your team, so that the audit log names who did what.
        </Empty>
      }
      columns={{
        Name: ({ name }) => <Text fw={550}>{name}</Text>,
        Role: ({ role }) => <Badge color="gray">{role}</Badge>,
        Added: ({ createdAt }) => <Time at={createdAt} />,
      }}
      actions={(user) => (
        <>
          <Button
            size="xs"
            variant="subtle"
            aria-label={`Edit ${user.name}`}
            onClick={() => openDialog(`Edit ${user.name}`, <UserForm user={user} />)}
          >
            Edit
          </Button>
          <RemoveButton route="removeUser" name={user.name} run={() => api.removeUser({ params: { name: user.name } })}>
            They are signed out and cannot sign in again. The audit log keeps what they did.
          </RemoveButton>
        </>
      )}
    />
  );
}
