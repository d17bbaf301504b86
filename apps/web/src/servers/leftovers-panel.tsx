import { Badge, Box, Group, Text } from '@mantine/core';
import type { Leftover } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { bytes, count, matches } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { SearchInput } from '../ui/search-input.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';

export function LeftoversPanel({ server }: { server: string }) {
  const params = { name: server };
  const leftovers = useQuery({ ...read('listLeftovers', { params }), refetchOnWindowFocus: false });
  const [search, setSearch] = useState('');
  const shown = leftovers.data?.filter(({ database, name }) => matches(`${database}.${name}`, search)) ?? [];
  const harmless = shown.filter(({ risk }) => risk === null);
  const remove = (items: Leftover[]) => () =>
    api.cleanUpLeftovers({ params, body: { ids: items.map(({ id }) => id) } });
  return (
    <Panel
      flush
      title="Leftovers"
      description="Tables and triggers of workflows that Railswitch has no record of, as after a lost store."
      actions={
        <>
          {Boolean(leftovers.data?.length) && (
            <SearchInput label="Find a leftover" size="xs" value={search} onChange={setSearch} />
          )}
          {harmless.length > 0 && (
            <RemoveButton route="cleanUpLeftovers" verb="Clean up" variant="light" name={server} run={remove(harmless)}>
              {count(harmless.length, 'leftover')} ({bytes(harmless.reduce((sum, item) => sum + item.bytes, 0))}) will
              be dropped for good. Those with a warning stay. Make sure that no other Railswitch is working on this
              server.
            </RemoveButton>
          )}
        </>
      }
    >
      <Loaded query={leftovers}>
        {() =>
          shown.length === 0 ? (
            <Text px="md" pb="md">
              None found.
            </Text>
          ) : (
            <VirtualList label="Leftovers" items={shown} rowHeight={46}>
              {(item) => (
                <Group px="md" py={8} wrap="nowrap">
                  <Badge color="gray" tt="capitalize">
                    {item.kind}
                  </Badge>
                  <Box flex={1}>
                    <Text>{item.kind === 'database' ? item.name : `${item.database}.${item.name}`}</Text>
                    <Text size="xs" c="yellow">
                      {item.risk}
                    </Text>
                  </Box>
                  <Text c="dimmed">{bytes(item.bytes)}</Text>
                  <RemoveButton route="cleanUpLeftovers" name={item.name} run={remove([item])}>
                    It is dropped for good. {item.risk}
                  </RemoveButton>
                </Group>
              )}
            </VirtualList>
          )
        }
      </Loaded>
    </Panel>
  );
}
