import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { ShardKey, type Keyspace, type TableSummary } from '@railswitch/contract';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { namesOf } from '../ui/names.ts';
import { VirtualList } from '../ui/virtual-list.tsx';

/** Null keeps the whole table on every shard. */
type Choice = ShardKey | null;

function keyOn(column: TableSummary['columns'][number] | undefined): Choice {
  return column ? { column: column.name, function: /^\w*int\b/.test(column.type) ? 'hash' : 'xxhash' } : null;
}

/** The keyspace's entries, and the one for each table: as for the engine, it may be spelt in another letter case. */
export function storedKeys({ shardKeys, referenceTables }: Keyspace, tables: TableSummary[]) {
  const stored = new Map<string, Choice>([
    ...Object.entries(shardKeys),
    ...referenceTables.map((name) => [name, null] as const),
  ]);
  const names = new Set(namesOf(tables));
  const respelt = new Map(
    [...stored.keys()].filter((name) => !names.has(name)).map((name) => [name.toLowerCase(), name]),
  );
  return { stored, entryOf: (name: string) => (stored.has(name) ? name : (respelt.get(name.toLowerCase()) ?? name)) };
}

/**
 * How each of `tables` is spread: as chosen here, else as the keyspace has it, else by its primary key. With
 * `holdsRows`, a key that the keyspace has cannot be changed, since rows already lie where it put them.
 */
export function useShardKeys(keyspace: Keyspace, tables: TableSummary[], holdsRows: boolean) {
  const [chosen, setChosen] = useState(new Map<string, Choice>());
  const { stored, entryOf } = storedKeys(keyspace, tables);
  const keys = new Map<string, Choice>();
  const changes = new Map<string, Choice>();
  const locked = new Set<string>();
  for (const { name, columns } of tables) {
    const entry = entryOf(name);
    const known = stored.get(entry);
    if (known !== undefined && holdsRows) locked.add(name);
    if (known !== undefined && !chosen.has(name)) {
      const column = columns.find((each) => each.name.toLowerCase() === known?.column.toLowerCase());
      keys.set(name, known && { ...known, column: column?.name ?? known.column });
      continue;
    }
    const key = chosen.has(name)
      ? (chosen.get(name) ?? null)
      : keyOn(columns.find((each) => each.primary) ?? columns[0]);
    keys.set(name, key);
    changes.set(entry, key);
  }
  const save = async () => {
    if (changes.size === 0) return;
    const all = [...new Map([...stored, ...changes])];
    const shardKeys = Object.fromEntries(all.flatMap(([name, key]) => (key ? [[name, key]] : [])));
    const referenceTables = all.filter(([, key]) => !key).map(([name]) => name);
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
                ...[...new Set([...namesOf(columns), ...(key ? [key.column] : [])])].map((value) => ({
                  value,
                  label: `By ${value}`,
                })),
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
