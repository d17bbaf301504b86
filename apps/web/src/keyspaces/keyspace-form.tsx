import { Autocomplete, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { Keyspace, Shard } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { DialogForm } from '../ui/dialog.tsx';
import { freeName, nameError, namesOf } from '../ui/names.ts';
import { RangeBar } from './range-bar.tsx';
import { dealShards, ReaderFields, ShardCount, ShardsEditor } from './shards-editor.tsx';

interface Props {
  server?: string | undefined;
  database?: string | undefined;
  then?: (keyspace: Keyspace) => void;
}

export function KeyspaceForm({ server, database = '', then }: Props) {
  const servers = namesOf(useQuery(read('listServers')).data);
  const taken = namesOf(useQuery(read('listKeyspaces')).data);
  const [edits, setEdits] = useState<Partial<Shard>>({});
  const [typedName, setName] = useState<string>();
  const [shards, setShards] = useState<Shard[]>();
  const whole: Shard = { range: '-', database, primary: server ?? servers[0] ?? '', replica: [], rdonly: [], ...edits };
  const change = (fields: Partial<Shard>) => setEdits({ ...edits, ...fields });
  const existing = useQuery({
    ...read('probeServer', { params: { name: whole.primary } }),
    enabled: whole.primary !== '',
  }).data?.databases;
  const name =
    typedName ??
    (whole.database &&
      freeName(taken.includes(whole.database) ? `${whole.database}-${whole.primary}` : whole.database, taken));
  return (
    <DialogForm
      submit="Add database"
      run={() => api.addKeyspace({ body: { name, shards: shards ?? [whole] } })}
      then={then}
    >
      {!shards && (
        <>
          <NativeSelect
            label="Server"
            description="The primary, which takes its writes"
            data={servers}
            value={whole.primary}
            onChange={(event) => change({ primary: event.target.value })}
          />
          <Autocomplete
            label="MySQL database"
            description="One that exists, or a new name: the first workflow that writes to it creates it"
            required
            data={namesOf(existing)}
            value={whole.database}
            onChange={(value) => change({ database: value })}
          />
          <SimpleGrid cols={2}>
            <ReaderFields shard={whole} servers={servers} onChange={change} />
          </SimpleGrid>
        </>
      )}
      <SimpleGrid cols={2}>
        <TextInput
          label="Name in Railswitch"
          required
          value={name}
          error={nameError(name)}
          onChange={(event) => setName(event.target.value)}
        />
        <ShardCount
          label="Shards"
          value={shards?.length ?? 1}
          onChange={(parts) =>
            setShards(parts === 1 ? undefined : dealShards('-', parts, [whole.primary], whole.database || 'shard'))
          }
        />
      </SimpleGrid>
      {shards && (
        <>
          <RangeBar label="Key ranges" shards={shards} />
          <ShardsEditor shards={shards} servers={servers} onChange={setShards} />
        </>
      )}
    </DialogForm>
  );
}
