import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { ShardKey, type Keyspace, type TableSummary } from '@railswitch/contract';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { VirtualList } from '../ui/virtual-list.tsx';

/** Null keeps the whole table on every shard. */
type Choice = ShardKey | null;

function keyOn(column: TableSummary['columns'][number] | undefined): Choice {
  return column ? { column: column.name, function: /^\w*int\b/.test(column.type) ? 'hash' : 'xxhash' } : null;
}

/**
 * How each of `tables` is spread: as chosen here, else as the keyspace has it, else by its primary key. With
 * `holdsRows`, a key that the keyspace has cannot be changed, since rows already lie where it put them.
 */
export function useShardKeys(keyspace: Keyspace, tables: TableSummary[], holdsRows: boolean) {
  const [chosen, setChosen] = useState(new Map<string, Choice>());
  const keys = new Map<string, Choice>([
    ...Object.entries(keyspace.shardKeys),
    ...keyspace.referenceTables.map((name) => [name, null] as const),
  ]);
  const locked = new Set(holdsRows ? keys.keys() : []);
  const unsaved = chosen.size > 0 || tables.some(({ name }) => !keys.has(name));
  for (const { name, columns } of tables) {
    if (chosen.has(name)) keys.set(name, chosen.get(name) ?? null);
    else if (!keys.has(name)) keys.set(name, keyOn(columns.find((column) => column.primary) ?? columns[0]));
  }
  const save = async () => {
    if (!unsaved) return;
    const shardKeys = Object.fromEntries([...keys].flatMap(([name, key]) => (key ? [[name, key]] : [])));
    const referenceTables = [...keys].filter(([, key]) => !key).map(([name]) => name);
    await api.editKeyspace({ params: { name: keyspace.name }, body: { shardKeys, referenceTables } });
  };
  return {
    tables,
    keys,
    locked,
    save,
    choose: (table: string, key: Choice) => setChosen(new Map(chosen).set(table, key)),
  };
}

export type ShardKeys = ReturnType<typeof useShardKeys>;

export function ShardKeysEditor({ tables, keys, locked, choose }: ShardKeys) {
  return (
    <VirtualList label="Shard keys" items={tables} rowHeight={47} maxHeight={300}>
      {({ name, columns }) => {
        const key = keys.get(name);
        const shared = { size: 'xs', disabled: locked.has(name) };
        return (
          <SimpleGrid cols={3} py={8} spacing="xs">
            <Text fw={500} truncate title={name} my="auto">
              {name}
            </Text>
            <NativeSelect
              {...shared}
              aria-label={`Shard key of ${name}`}
              value={key?.column ?? ''}
              data={[
                ...columns.map((column) => ({ value: column.name, label: `By ${column.name}` })),
                { value: '', label: 'A full copy on every shard' },
              ]}
              onChange={({ target }) => choose(name, keyOn(columns.find((column) => column.name === target.value)))}
            />
            {key && (
              <NativeSelect
                {...shared}
                aria-label={`Function for ${name}`}
                value={key.function}
                data={ShardKey.shape.function.options}
                onChange={({ target }) => choose(name, ShardKey.parse({ ...key, function: target.value }))}
              />
            )}
          </SimpleGrid>
        );
      }}
    </VirtualList>
  );
}
