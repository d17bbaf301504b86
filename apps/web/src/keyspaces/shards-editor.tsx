import { MultiSelect, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { Range, type Shard } from '@railswitch/contract';
import { VirtualList } from '../ui/virtual-list.tsx';
import { splitEvenly } from './ranges.ts';

/** Even shards over a range, dealt round the servers, each with a database named for its place. */
export function dealShards(range: string, parts: number, servers: string[], database: string): Shard[] {
  return splitEvenly(range, parts).map((part, index) => ({
    range: part,
    database: `${database.slice(0, 48)}_${part === '-' ? 'all' : part.replace(/^-/, '00-').replace(/-$/, '-end').replace('-', '_')}`,
    primary: servers[index % servers.length] ?? '',
    replica: [],
    rdonly: [],
  }));
}

export function ReaderFields({
  shard,
  servers,
  size,
  onChange,
}: {
  shard: Shard;
  servers: string[];
  size?: string;
  onChange: (change: Partial<Shard>) => void;
}) {
  const others = servers.filter((name) => name !== shard.primary);
  const hint = (chosen: string[]) => (chosen.length > 0 ? undefined : 'The primary');
  return (
    <>
      <MultiSelect
        size={size}
        label="Replica reads"
        placeholder={hint(shard.replica)}
        data={others}
        value={shard.replica}
        onChange={(replica) => onChange({ replica })}
      />
      <MultiSelect
        size={size}
        label="Batch reads"
        placeholder={hint(shard.rdonly)}
        data={others}
        value={shard.rdonly}
        onChange={(rdonly) => onChange({ rdonly })}
      />
    </>
  );
}

export function ShardsEditor({
  shards,
  servers,
  onChange,
}: {
  shards: Shard[];
  servers: string[];
  onChange: (shards: Shard[]) => void;
}) {
  return (
    <VirtualList label="Shards" items={[...shards.entries()]} rowHeight={72} maxHeight={380}>
      {([index, shard]) => {
        const change = (fields: Partial<Shard>) => onChange(shards.with(index, { ...shard, ...fields }));
        return (
          <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs" py="xs" role="group" aria-label={`Shard ${index + 1}`}>
            <TextInput
              size="xs"
              label="Key range"
              value={shard.range}
              error={Range.safeParse(shard.range).error?.issues[0]?.message}
              onChange={(event) => change({ range: event.target.value })}
            />
            <NativeSelect
              size="xs"
              label="Server"
              data={servers}
              value={shard.primary}
              onChange={(event) => change({ primary: event.target.value })}
            />
            <TextInput
              size="xs"
              label="MySQL database"
              value={shard.database}
              onChange={(event) => change({ database: event.target.value })}
            />
            <ReaderFields size="xs" shard={shard} servers={servers} onChange={change} />
          </SimpleGrid>
        );
      }}
    </VirtualList>
  );
}

export function ShardCount({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (parts: number) => void;
}) {
  const choices = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128, 256];
  return (
    <NativeSelect
      label={label}
      data={choices.map(String)}
      value={value}
      onChange={(event) => onChange(Number(event.target.value))}
    />
  );
}
