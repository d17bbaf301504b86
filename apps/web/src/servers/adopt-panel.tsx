import { Button, Checkbox, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { Connection, Probe } from '@railswitch/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { bytes, count } from '../ui/format.ts';
import { freeName, nameError, namesOf } from '../ui/names.ts';
import { notify } from '../ui/notify.ts';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { addReplica, address } from './replicas.ts';

/** Adds a checked server with the replicas and databases picked. After a failure it goes on where it stopped. */
export function AdoptPanel({ probe, connection }: { probe: Probe; connection: Connection }) {
  const navigate = useNavigate();
  // Set when a move of this keyspace needed somewhere to go.
  const { keyspace } = useSearch({ from: '/connect' });
  const servers = useQuery(read('listServers')).data;
  const [typedName, setName] = useState<string>();
  const [added, setAdded] = useState<string>();
  const [databases, setDatabases] = useState(
    probe.databases.length === 1 && !probe.readOnly ? namesOf(probe.databases) : [],
  );
  const [replicas, setReplicas] = useState(probe.replicas.map(address));
  const known = added ?? servers?.find((server) => address(server) === address(probe))?.name;
  const name =
    known ??
    typedName?.trim() ??
    freeName(/^[a-z][\w-]*/i.exec(probe.host)?.[0] ?? `mysql-${probe.port}`, namesOf(servers));

  const adopt = useMutation({
    mutationFn: async () => {
      if (!known) await api.addServer({ body: { name, ...connection } });
      setAdded(name);
      const replica: string[] = [];
      for (const found of probe.replicas)
        if (replicas.includes(address(found))) replica.push(await addReplica(name, found));
      const keyspaces = await api.listKeyspaces();
      for (const database of databases) {
        if (
          keyspaces.some(({ shards }) => shards.some((shard) => shard.primary === name && shard.database === database))
        )
          continue;
        const shards = [{ range: '-', database, primary: name, replica }];
        keyspaces.push(await api.addKeyspace({ body: { name: freeName(database, namesOf(keyspaces)), shards } }));
      }
    },
    onSuccess: () => {
      notify(`${name} is connected.`);
      if (keyspace) void navigate({ to: '/new/move-tables', search: { keyspace } });
      else void navigate({ to: databases.length > 0 ? '/new' : '/servers' });
    },
  });

  return (
    <Panel title="Add it to Railswitch">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          adopt.mutate();
        }}
      >
        <Stack>
          <TextInput
            maw={360}
            label="Server name"
            description={
              known ? 'It is connected under this name, and keeps its stored account' : 'What you will call it here'
            }
            required
            withAsterisk={false}
            readOnly={Boolean(known)}
            value={name}
            error={nameError(name)}
            onChange={(event) => setName(event.target.value)}
          />
          {probe.databases.length === 0 ? (
            <Text c="dimmed">It has no databases yet. You can move tables onto it.</Text>
          ) : (
            <Checkbox.Group
              label="Databases to work on"
              description="You can add more later"
              value={databases}
              onChange={setDatabases}
            >
              <SimpleGrid cols={{ base: 1, sm: 3 }} mt="xs">
                {probe.databases.map((database) => (
                  <Checkbox
                    key={database.name}
                    value={database.name}
                    label={database.name}
                    description={`${count(database.tables, 'table')}, ${bytes(database.bytes)}`}
                  />
                ))}
              </SimpleGrid>
            </Checkbox.Group>
          )}
          {probe.replicas.length > 0 && (
            <Checkbox.Group
              label="Replicas found"
              description="They are added with the same account. Copies slow down when one lags, and reads can be sent to them."
              value={replicas}
              onChange={setReplicas}
            >
              <Group mt="xs">
                {probe.replicas.map(address).map((at) => (
                  <Checkbox key={at} value={at} label={at} />
                ))}
              </Group>
            </Checkbox.Group>
          )}
          <ProblemAlert error={adopt.error} />
          <Group>
            <Button type="submit" loading={adopt.isPending}>
              {known
                ? 'Continue'
                : `Add server${databases.length > 0 ? ` and ${count(databases.length, 'database')}` : ''}`}
            </Button>
          </Group>
        </Stack>
      </form>
    </Panel>
  );
}
