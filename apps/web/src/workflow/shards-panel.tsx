import { SegmentedControl, Stack, Text } from '@mantine/core';
import { Side, type WorkflowDetail } from '@railswitch/contract';
import { useState } from 'react';
import { count, duration, percent } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { rangeLabel } from './words.ts';

type Shard = WorkflowDetail['shards'][number];

const lagText = ({ lagMs }: Shard) => (lagMs === null ? '–' : duration(lagMs));
const describe = (shard: Shard) =>
  `${shard.range === '-' ? 'with all rows' : shard.range} on ${shard.server}: ${percent(shard.percent)} copied, ${count(shard.rowsCopied, 'row')}${shard.lagMs === null ? '' : `, ${lagText(shard)} behind`}`;

/** Every cell also holds its figure, so the map reads without colour. */
export function ShardsPanel({ shards, limitMs, copying }: { shards: Shard[]; limitMs: number; copying: boolean }) {
  const [chosen, setChosen] = useState<string>();
  if (shards.every(({ range }) => range === '-')) return null;
  const measure = chosen ?? (copying ? 'Copied' : 'Lag');
  const byLag = measure === 'Lag';
  const badness = (shard: Shard) => (byLag ? (shard.lagMs ?? 0) / limitMs : 1 - shard.percent / 100);
  const worst = shards.reduce((a, b) => (badness(b) > badness(a) ? b : a));
  return (
    <Panel
      title="Shards"
      description={
        byLag
          ? `A stronger colour is further behind. Red is over the ${duration(limitMs)} limit.`
          : 'A stronger colour has more left to copy.'
      }
      actions={
        <SegmentedControl
          size="xs"
          aria-label="Colour the shards by"
          data={['Copied', 'Lag']}
          value={measure}
          onChange={setChosen}
        />
      }
    >
      <Stack gap="sm">
        {Side.options.map((side) => {
          const own = shards.filter((shard) => shard.side === side);
          return (
            own.length > 0 && (
              <div key={side}>
                <Text size="xs" fw={600} mb={4}>
                  {count(own.length, `${side} shard`)}
                </Text>
                <div
                  className="heat-map"
                  role="list"
                  aria-label={`Shards of the ${side}`}
                  style={{ '--cell': own.length > 16 ? '3.6rem' : '6rem' } as React.CSSProperties}
                >
                  {own.map((shard) => (
                    <div
                      key={shard.range}
                      role="listitem"
                      className="heat-cell"
                      title={describe(shard)}
                      aria-label={describe(shard)}
                      data-late={(byLag && badness(shard) > 1) || undefined}
                      style={{ '--heat': `${4 + Math.min(1, badness(shard)) * 50}%` } as React.CSSProperties}
                    >
                      <div>{rangeLabel(shard.range)}</div>
                      <b>{byLag ? lagText(shard) : percent(shard.percent)}</b>
                    </div>
                  ))}
                </div>
              </div>
            )
          );
        })}
        {badness(worst) > 0 && (
          <Text size="xs" c="dimmed">
            Furthest behind is {worst.side} shard {describe(worst)}.
          </Text>
        )}
      </Stack>
    </Panel>
  );
}
