import { SimpleGrid, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { Workflow } from '@railswitch/contract';
import { Link, useSearch } from '@tanstack/react-router';
import { Page } from '../ui/page.tsx';
import { kinds } from '../workflow/words.ts';

export function KindPage() {
  const search = useSearch({ from: '/new' });
  return (
    <Page
      title="What do you want to do?"
      description="Your application keeps reading and writing, and you see the plan before anything runs."
    >
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        {Workflow.shape.kind.options.map((kind) => {
          const { icon: Glyph, invitation, purpose } = kinds[kind];
          return (
            <Link key={kind} to={`/new/${kind}`} search={search} className="panel choice">
              <Stack p="xl" gap="xs">
                <ThemeIcon variant="light" size={48} mb="xs">
                  <Glyph size={26} stroke={1.6} />
                </ThemeIcon>
                <Title order={2}>{invitation}</Title>
                <Text c="dimmed">{purpose}</Text>
              </Stack>
            </Link>
          );
        })}
      </SimpleGrid>
    </Page>
  );
}
