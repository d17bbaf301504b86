import { Alert, AppShell, Badge, Burger, Button, Group, Kbd, NavLink, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { spotlight } from '@mantine/spotlight';
import type { Identity } from '@railswitch/contract';
import { IconBook, IconPlugConnectedX, IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link, Outlet, useLocation } from '@tanstack/react-router';
import { useRef } from 'react';
import { StaleContext, useLiveUpdates } from '../api/live.ts';
import { workflowsQuery } from '../api/workflows.ts';
import { clockTime } from '../ui/format.ts';
import { needsAttention } from '../workflow/verdict.ts';
import { AccountMenu } from './account-menu.tsx';
import { Logo } from './logo.tsx';
import { Palette } from './palette.tsx';
import { adminSections, mainSections, type Section } from './sections.ts';

function Navigation({ admin, onGo }: { admin: boolean; onGo: () => void }) {
  const path = useLocation({ select: (location) => location.pathname });
  const waiting = useQuery({ ...workflowsQuery, select: (list) => list.filter(needsAttention).length }).data ?? 0;
  const link = ({ to, label, icon: Glyph }: Section) => (
    <NavLink
      key={to}
      renderRoot={(props) => <Link to={to} {...props} />}
      label={label}
      bdrs="md"
      fw={520}
      active={to === '/' && /^\/(workflows|new)/.test(path)}
      leftSection={<Glyph size={18} stroke={1.75} />}
      rightSection={
        to === '/' &&
        waiting > 0 && (
          <Badge color="yellow" title="Need attention">
            {waiting}
          </Badge>
        )
      }
      disableRightSectionRotation
      onClick={onGo}
    />
  );
  return (
    <Stack gap={2} h="100%">
      {mainSections.map(link)}
      {admin && (
        <Text size="xs" c="dimmed" fw={600} px="sm" mt="lg" mb={4}>
          Administration
        </Text>
      )}
      {admin && adminSections.map(link)}
      <NavLink
        href="api/v1/docs"
        target="_blank"
        label="API reference"
        mt="auto"
        bdrs="md"
        leftSection={<IconBook size={18} stroke={1.75} />}
      />
    </Stack>
  );
}

export function Shell({ identity }: { identity: Identity }) {
  const [menuOpen, menu] = useDisclosure();
  const staleSince = useLiveUpdates();
  const stale = staleSince !== null;
  const admin = identity.role === 'admin';
  const main = useRef<HTMLElement>(null);
  return (
    <StaleContext value={stale}>
      <ModalsProvider>
        <AppShell
          header={{ height: 56 }}
          navbar={{ width: 208, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
          padding={{ base: 'sm', sm: 'lg' }}
          style={{ '--app-shell-border-color': 'var(--line)' }}
          data-stale={stale || undefined}
        >
          <AppShell.Header>
            <Button className="skip-link" onClick={() => main.current?.focus()}>
              Skip to the content
            </Button>
            <Group h="100%" px="md" gap="sm" wrap="nowrap">
              <Burger opened={menuOpen} onClick={menu.toggle} hiddenFrom="sm" size="sm" aria-label="Menu" />
              <Logo />
              <Group ml="auto" gap="sm" wrap="nowrap">
                <Button
                  variant="default"
                  size="xs"
                  w={240}
                  fw={400}
                  c="dimmed"
                  justify="space-between"
                  visibleFrom="sm"
                  leftSection={<IconSearch size={14} />}
                  rightSection={<Kbd size="xs">/</Kbd>}
                  onClick={spotlight.open}
                >
                  Go to anything
                </Button>
                <Badge variant="dot" color={stale ? 'yellow' : 'green'} role="status">
                  {stale ? 'Offline' : 'Live'}
                </Badge>
                <AccountMenu identity={identity} />
              </Group>
            </Group>
          </AppShell.Header>
          <AppShell.Navbar p="sm">
            <Navigation admin={admin} onGo={menu.close} />
          </AppShell.Navbar>
          <AppShell.Main ref={main} tabIndex={-1} style={{ outline: 0 }}>
            {stale && (
              <Alert
                color="yellow"
                variant="filled"
                icon={<IconPlugConnectedX />}
                maw={1280}
                mx="auto"
                mb="md"
                py="xs"
                pos="sticky"
                top={64}
                style={{ zIndex: 50 }}
              >
                Live updates stopped at {clockTime(staleSince)}, so this page may be out of date. Reconnecting…
              </Alert>
            )}
            <Outlet />
          </AppShell.Main>
          <Palette sections={[...mainSections, ...(admin ? adminSections : [])]} />
        </AppShell>
      </ModalsProvider>
    </StaleContext>
  );
}
