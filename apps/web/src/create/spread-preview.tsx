import { Box, Flex, NativeSelect, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Range, type Spread } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { onDemand, read } from '../api/client.ts';
import type { ShardKeys } from '../keyspaces/shard-keys.tsx';
import { compact, count } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { namesOf } from '../ui/names.ts';
import { Notes } from '../ui/notes.tsx';
import { Panel } from '../ui/panel.tsx';
import { rangeLabel } from '../workflow/words.ts';

function Bars({ spread: { ranges, sampled, outside } }: { spread: Spread }) {
  const inside = sampled - outside;
  if (inside === 0) return <Text c="dimmed">No sampled row falls in these ranges.</Text>;
  const mean = inside / ranges.length;
  // Well above the mean, and by more than the chance of a sample explains.
  const crowded = (rows: number) => rows > mean * 1.5 && rows > mean + 4 * Math.sqrt(mean);
  const fullest = ranges.reduce((a, b) => (b.sampled > a.sampled ? b : a));
  const labelled = ranges.length <= 12;
  return (
    <Stack gap="xs">
      <Flex gap={labelled ? 'xs' : 1} align="flex-end" role="list" aria-label="Rows on each new shard">
        {ranges.map(({ range, sampled: rows, rowsEstimated }) => {
          const share = `${Math.round((100 * rows) / inside)}%`;
          const words = `${rangeLabel(range)}: ${share}, about ${compact(rowsEstimated)} rows`;
          return (
            <Box key={range} flex={1} miw={0} ta="center" role="listitem" title={words} aria-label={words}>
              {labelled && <Text fw={650}>{share}</Text>}
              <Box
                h={2 + (80 * rows) / fullest.sampled}
                bdrs={labelled ? 6 : 0}
                bg={crowded(rows) ? 'yellow.6' : 'indigo.4'}
              />
              {labelled && (
                <Text size="xs" c="dimmed" mt={4}>
                  {rangeLabel(range)}
                  <br />
                  {compact(rowsEstimated)} rows
                </Text>
              )}
            </Box>
          );
        })}
      </Flex>
      <Notes
        notes={
          crowded(fullest.sampled)
            ? [
                `Shard ${fullest.range} would hold ${(fullest.sampled / mean).toFixed(1)} times its fair share. A column with more distinct values, or other ranges, would spread the rows better.`,
              ]
            : []
        }
      />
      <Text size="xs" c="dimmed">
        From a sample of {count(inside, 'row')}.
      </Text>
    </Stack>
  );
}

export function SpreadPreview({ keyspace, ranges, keys }: { keyspace: string; ranges: string[]; keys: ShardKeys }) {
  const [chosen, setChosen] = useState<string>();
  const keyed = namesOf(
    keys.tables.filter(({ name }) => keys.keys.get(name)).toSorted((a, b) => b.rowsEstimated - a.rowsEstimated),
  );
  const table = keyed.find((name) => name === chosen) ?? keyed[0] ?? '';
  const [typed] = useDebouncedValue(ranges.join(), 300);
  const body = { table, ranges: typed.split(','), shardKey: keys.keys.get(table) ?? undefined };
  const enabled = table !== '' && body.ranges.every((range) => Range.safeParse(range).success);
  const spread = useQuery({ ...read('previewSpread', { params: { name: keyspace }, body }), ...onDemand, enabled });
  if (!enabled) return null;
  return (
    <Panel
      title="How the rows would spread"
      actions={
        <NativeSelect
          size="xs"
          aria-label="Table to preview"
          data={keyed}
          value={table}
          onChange={(event) => setChosen(event.target.value)}
        />
      }
    >
      <Box mih={160}>
        <Loaded query={spread}>{(data) => <Bars spread={data} />}</Loaded>
      </Box>
    </Panel>
  );
}
