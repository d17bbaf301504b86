import { Box, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { TableSummary } from '@railswitch/contract';
import { IconChevronDown, IconChevronRight, IconTableOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { read } from '../api/client.ts';
import { CodeBlock } from '../ui/code-block.tsx';
import { Empty } from '../ui/empty.tsx';
import { bytes, compact, count, matches } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { SearchInput } from '../ui/search-input.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';

export const tablesQuery = (name: string) => ({
  ...read('listTables', { params: { name } }),
  staleTime: 30_000,
  refetchOnWindowFocus: false,
});

function Definition({ keyspace, table }: { keyspace: string; table: string }) {
  const detail = useQuery(read('getTable', { params: { name: keyspace, table } }));
  return (
    <Box px="md" pb="sm">
      <Loaded query={detail}>{({ create }) => <CodeBlock label={`definition of ${table}`}>{create}</CodeBlock>}</Loaded>
    </Box>
  );
}

interface Props {
  keyspace: string;
  /** Controls over all the tables that match the search, and before or after each of them. */
  header?: (shown: TableSummary[]) => ReactNode;
  before?: (table: TableSummary) => ReactNode;
  after?: (table: TableSummary) => ReactNode;
}

/** A keyspace's tables with their sizes; each opens to its definition. */
export function TableBrowser({ keyspace, header, before, after }: Props) {
  const tables = useQuery(tablesQuery(keyspace));
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<string>();
  const all = tables.data ?? [];
  const shown = all.filter(({ name }) => matches(name, search));
  return (
    <Panel
      flush
      title="Tables"
      description={
        tables.data && `${count(all.length, 'table')}, ${bytes(all.reduce((sum, table) => sum + table.bytes, 0))}`
      }
      actions={<SearchInput label="Find a table" size="xs" value={search} onChange={setSearch} />}
    >
      <Loaded query={tables}>
        {() => (
          <>
            {header && (
              <Group px="md" pb="xs">
                {header(shown)}
              </Group>
            )}
            {shown.length === 0 && <Empty icon={IconTableOff} title={search ? 'No table matches' : 'No tables yet'} />}
            <VirtualList label={`Tables of ${keyspace}`} items={shown} rowHeight={41} maxHeight={372}>
              {(table) => {
                const open = opened === table.name;
                const Chevron = open ? IconChevronDown : IconChevronRight;
                return (
                  <Stack gap={0}>
                    <Group px="md" gap="xs" wrap="nowrap">
                      {before?.(table)}
                      <UnstyledButton
                        flex={1}
                        miw={0}
                        py={10}
                        aria-expanded={open}
                        onClick={() => setOpened(open ? undefined : table.name)}
                      >
                        <Group gap={6} wrap="nowrap">
                          <Chevron size={14} style={{ flex: 'none' }} />
                          <Text span fw={500} flex={1} truncate title={table.name}>
                            {table.name}
                          </Text>
                          <Text span size="xs" c="dimmed" flex="none">
                            {compact(table.rowsEstimated)} rows, {bytes(table.bytes)}
                          </Text>
                        </Group>
                      </UnstyledButton>
                      {after?.(table)}
                    </Group>
                    {open && <Definition keyspace={keyspace} table={table.name} />}
                  </Stack>
                );
              }}
            </VirtualList>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
