import { Box, Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { read } from '../api/client.ts';
import { ButtonLink } from '../ui/links.tsx';
import { Panel } from '../ui/panel.tsx';

const steps = [
  {
    to: '/connect',
    title: 'Connect a server',
    text: 'Paste a MySQL connection URL. Railswitch checks the server and says how to mend anything that is missing.',
  },
  {
    to: '/databases',
    title: 'Pick your databases',
    text: 'Choose the ones that you want to work on. Nothing in them changes yet.',
  },
  {
    to: '/new',
    title: 'Make your first change',
    text: 'Alter a table, move tables to another server, or reshard. You see the plan before anything runs.',
  },
] as const;

export function GettingStarted() {
  const servers = useQuery(read('listServers')).data;
  const keyspaces = useQuery(read('listKeyspaces')).data;
  if (!servers || !keyspaces) return null;
  const next = keyspaces.length > 0 ? 2 : servers.length > 0 ? 1 : 0;
  return (
    <Panel flush title="Welcome to Railswitch" description="Three steps to a migration without downtime.">
      {steps.map(({ to, title, text }, index) => (
        <Group key={to} className="row" p="lg">
          <ThemeIcon
            size={34}
            radius="xl"
            fw={650}
            variant={index === next ? 'filled' : 'light'}
            color={index < next ? 'green' : index === next ? 'indigo' : 'gray'}
          >
            {index < next ? <IconCheck size={18} role="img" aria-label="Done" /> : index + 1}
          </ThemeIcon>
          <Box flex="1 1 14rem">
            <Text fw={600} size="md">
              {title}
            </Text>
            <Text c="dimmed">{text}</Text>
          </Box>
          {index === next && <ButtonLink to={to}>{title}</ButtonLink>}
        </Group>
      ))}
    </Panel>
  );
}
