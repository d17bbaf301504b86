import { ActionIcon, Menu, PasswordInput, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import type { Identity } from '@railswitch/contract';
import { IconLock, IconLogout, IconMoon, IconSun, IconUser } from '@tabler/icons-react';
import { api } from '../api/client.ts';
import { signOut } from '../api/session.ts';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { notify, notifyFailure } from '../ui/notify.ts';
import { useFields } from '../ui/use-fields.ts';

function PasswordForm() {
  const [body, field] = useFields({ current: '', password: '' });
  return (
    <DialogForm
      submit="Change password"
      run={() => api.changePassword({ body })}
      then={() => notify('Your password is changed, and your other sessions have ended.')}
    >
      <PasswordInput
        label="Current password"
        required
        data-autofocus
        autoComplete="current-password"
        {...field('current')}
      />
      <PasswordInput
        label="New password"
        description="At least 10 characters"
        required
        autoComplete="new-password"
        {...field('password')}
      />
    </DialogForm>
  );
}

export function AccountMenu({ identity }: { identity: Identity }) {
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  return (
    <>
      <ActionIcon
        variant="default"
        size={30}
        aria-label={dark ? 'Use the light theme' : 'Use the dark theme'}
        onClick={toggleColorScheme}
      >
        {dark ? <IconSun size={16} /> : <IconMoon size={16} />}
      </ActionIcon>
      <Menu position="bottom-end" shadow="md" width={220}>
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label="Account">
            <IconUser size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>
            Signed in as {identity.name} ({identity.role})
          </Menu.Label>
          {identity.kind === 'user' && (
            <Menu.Item
              leftSection={<IconLock size={16} />}
              onClick={() => openDialog('Change your password', <PasswordForm />)}
            >
              Change password
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => void signOut().catch(notifyFailure)}>
            Sign out
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
