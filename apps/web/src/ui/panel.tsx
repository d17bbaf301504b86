import { Box, Group, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** The content runs to the edges, as tables and lists do. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, description, actions, flush, children }: Props) {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <Group justify="space-between" px="md" py="sm" gap="xs">
        <Box flex="1 1 10rem">
          <Title order={2} id={id}>
            {title}
          </Title>
          <Text c="dimmed" size="xs">
            {description}
          </Text>
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      <Box p={flush ? 0 : 'md'} pt={0}>
        {children}
      </Box>
    </section>
  );
}
