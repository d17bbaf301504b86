import { Group, SimpleGrid, Text } from '@mantine/core';
import type { Sample } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { samples } from '../api/workflows.ts';
import { Chart } from '../ui/chart.tsx';
import { clockTime, compact, duration, percent } from '../ui/format.ts';

const charts = [
  {
    label: 'Copy rate',
    unit: ' rows/s',
    color: '#6670f0',
    floor: 10,
    endsWithCopy: true,
    format: compact,
    pick: (sample: Sample) => sample.rowsPerSecond,
  },
  { label: 'Lag', unit: '', color: '#14a38b', floor: 200, format: duration, pick: (sample: Sample) => sample.lagMs },
  {
    label: 'Throttling',
    unit: ' slower',
    color: '#e08a12',
    floor: 100,
    format: percent,
    pick: (sample: Sample) => Math.round((1 - sample.throttleShare) * 100),
  },
];

export function ChartsPanel({ name, running, copied }: { name: string; running: boolean; copied: boolean }) {
  const points = useQuery(samples.query(name)).data ?? [];
  const [hovered, setHovered] = useState<number | null>(null);
  if (points.length < 2) return null;
  const times = points.map((sample) => Date.parse(sample.at));
  return (
    <SimpleGrid cols={{ base: 1, md: 3 }}>
      {charts.map(({ pick, unit, endsWithCopy, ...chart }) => {
        const live = running && !(endsWithCopy && copied);
        const shown = hovered !== null || live ? points.at(hovered ?? -1) : undefined;
        const values = points.map(pick);
        const value = shown ? pick(shown) : Math.max(...values.map((each) => each ?? 0));
        return (
          <div key={chart.label} className="panel" style={{ padding: '12px 0 6px 8px' }}>
            <Group justify="space-between" pl={8} pr="md" wrap="nowrap">
              <Text fw={650}>{chart.label}</Text>
              <Text c="dimmed">
                {!shown && 'peak '}
                {value === null ? '–' : chart.format(value) + unit}
                {hovered !== null && shown && ` at ${clockTime(shown.at)}`}
              </Text>
            </Group>
            <Chart {...chart} data={[times, values]} onHover={setHovered} />
          </div>
        );
      })}
    </SimpleGrid>
  );
}
