import { Group, MultiSelect, NativeSelect, Stack, Text } from '@mantine/core';
import type { Shard } from '@railswitch/contract';
import { IconArrowDown } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { read } from '../api/client.ts';
import { RangeBar } from '../keyspaces/range-bar.tsx';
import { inOrder, span } from '../keyspaces/ranges.ts';
import { readersOf } from '../keyspaces/roles.ts';
import { ShardKeysEditor, useShardKeys } from '../keyspaces/shard-keys.tsx';
import { dealShards, ShardCount, ShardsEditor } from '../keyspaces/shards-editor.tsx';
import { tablesQuery } from '../keyspaces/table-browser.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { namesOf } from '../ui/names.ts';
import { Panel } from '../ui/panel.tsx';
import { CreatePage, type FormProps } from './create-page.tsx';
import { Launcher } from './launcher.tsx';
import { useSpareServers } from './spare-servers.ts';
import { SpreadPreview } from './spread-preview.tsx';

/** The few choices from which the new shards are dealt; `edited` holds them once they are changed by hand. */
interface Layout {
  first: number;
  last: number;
  parts: number;
  onto?: string[];
  edited?: Shard[];
}

function Form({ keyspace, picker }: FormProps) {
  const current = inOrder(keyspace.shards);
  const ranges = current.map((shard) => shard.range);
  const servers = namesOf(useQuery(read('listServers')).data);
  const spare = useSpareServers(keyspace);
  const tables = useQuery(tablesQuery(keyspace.name));
  const keys = useShardKeys(keyspace, tables.data ?? [], current.length > 1);
  const [layout, setLayout] = useState<Layout>({
    first: 0,
    last: current.length > 2 ? 0 : current.length - 1,
    parts: current.length === 2 ? 4 : 2,
  });
  const redeal = (change: Partial<Layout>) => setLayout({ ...layout, edited: undefined, ...change });

  const { first, last, parts } = layout;
  const sourceShards = ranges.slice(first, last + 1);
  const onto =
    layout.onto ?? (spare.length > 0 ? spare : [...new Set(current.map((shard) => shard.primary))]).slice(0, parts);
  const targetShards =
    layout.edited ?? dealShards(span(ranges[first] ?? '-', ranges[last] ?? '-'), parts, onto, keyspace.name);
  const after = [...current.filter((shard) => !sourceShards.includes(shard.range)), ...targetShards];
  const targetRanges = targetShards.map((shard) => shard.range);

  return (
    <Launcher
      fields={{ kind: 'reshard', keyspace: keyspace.name, sourceShards, targetShards }}
      nameIdea={`reshard-${keyspace.name}`}
      missing={targetShards.some((shard) => !shard.primary) ? 'Choose the servers for the new shards.' : undefined}
      prepare={keys.save}
      replicas={readersOf(current.slice(first, last + 1))}
    >
      <Panel
        title="Key ranges"
        description="Each row's key is hashed to a point on this line, and belongs to the shard whose range holds that point."
      >
        <Stack gap="sm">
          <Group align="flex-start">
            {picker}
            {current.length > 1 && (
              <>
                <NativeSelect
                  label="From shard"
                  data={ranges}
                  value={ranges[first]}
                  onChange={({ target }) =>
                    redeal({ first: target.selectedIndex, last: Math.max(last, target.selectedIndex) })
                  }
                />
                <NativeSelect
                  label="Through shard"
                  data={ranges}
                  value={ranges[last]}
                  onChange={({ target }) =>
                    redeal({ last: target.selectedIndex, first: Math.min(first, target.selectedIndex) })
                  }
                />
              </>
            )}
            <ShardCount label="Number of new shards" value={parts} onChange={(count) => redeal({ parts: count })} />
            <MultiSelect
              flex="1 1 14rem"
              label="On servers"
              data={servers}
              value={onto}
              onChange={(names) => redeal({ onto: names })}
            />
          </Group>
          <Text size="xs" fw={600} c="dimmed" mb={-6}>
            Now
          </Text>
          <RangeBar label="Shards now" shards={current} chosen={sourceShards} />
          <Group gap={4} c="dimmed" mb={-6}>
            <IconArrowDown size={14} />
            <Text size="xs" fw={600}>
              Afterwards
            </Text>
          </Group>
          <RangeBar label="Shards afterwards" shards={after} chosen={targetRanges} />
          <ShardsEditor shards={targetShards} servers={servers} onChange={(edited) => redeal({ edited })} />
        </Stack>
      </Panel>
      <Panel
        title="Shard keys"
        description={
          current.length > 1
            ? 'A reshard keeps the keys. To change one, move the table to another database.'
            : "The column that decides each row's shard. Give tables that you join the same one. They are saved when you review the plan."
        }
      >
        <Loaded query={tables}>{() => <ShardKeysEditor {...keys} />}</Loaded>
      </Panel>
      <SpreadPreview keyspace={keyspace.name} ranges={targetRanges} keys={keys} />
    </Launcher>
  );
}

export const ReshardPage = () => <CreatePage kind="reshard" form={Form} />;
