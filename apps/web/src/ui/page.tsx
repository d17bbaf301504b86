import { Box, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badge, description, actions, children }: Props) {
  useDocumentTitle(`${title} · Railswitch`);
  return (
    <Stack maw={1280} mx="auto">
      <Group justify="space-between" align="flex-start">
        <Box flex="1 1 20rem">
          <Group gap="sm">
            <Title>{title}</Title>
            {badge}
          </Group>
          <Text c="dimmed" mt={2}>
            {description}
          </Text>
        </Box>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
