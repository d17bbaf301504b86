import { Group, Progress, Text } from '@mantine/core';
import type { WorkflowDetail } from '@railswitch/contract';
import { useState } from 'react';
import { compact, count, duration, matches, number, percent } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { SearchInput } from '../ui/search-input.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';

type Table = WorkflowDetail['tables'][number];

/** Those being copied, then those waiting, then the finished. */
const rank = (table: Table) => (table.percent >= 100 ? 2 : table.rowsCopied > 0 ? 0 : 1);

function remaining(table: Table) {
  if (table.percent >= 100) return 'Copied';
  if (table.rowsCopied === 0) return 'Waiting';
  return percent(table.percent) + (table.etaSeconds === null ? '' : `, ${duration(table.etaSeconds * 1000)} left`);
}

export function TablesPanel({ tables }: { tables: Table[] }) {
  const [search, setSearch] = useState('');
  if (tables.length === 0) return null;
  const shown = tables.filter(({ name }) => matches(name, search)).toSorted((a, b) => rank(a) - rank(b));
  const done = tables.filter((table) => table.percent >= 100).length;
  return (
    <Panel
      flush
      title="Tables"
      description={`${number(done)} of ${count(tables.length, 'table')} copied`}
      actions={tables.length > 8 && <SearchInput label="Find a table" size="xs" value={search} onChange={setSearch} />}
    >
      <VirtualList label="Progress of each table" items={shown} rowHeight={37}>
        {(table) => (
          <Group px="md" py={8} wrap="nowrap">
            <Text flex={2} miw={0} fw={500} truncate title={table.name}>
              {table.name}
            </Text>
            <Progress
              flex={3}
              size={6}
              value={table.percent}
              color={table.percent >= 100 ? 'green' : 'indigo'}
              aria-label={`Copied of ${table.name}`}
            />
            <Text w={170} c="dimmed" ta="right" visibleFrom="sm">
              {table.percent >= 100
                ? count(table.rowsCopied, 'row')
                : `${compact(table.rowsCopied)} of about ${compact(table.rowsEstimated)}`}
            </Text>
            <Text w={{ base: 70, sm: 160 }} ta="right" truncate>
              {remaining(table)}
            </Text>
          </Group>
        )}
      </VirtualList>
    </Panel>
  );
}
