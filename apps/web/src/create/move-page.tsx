import { Checkbox, Group, NativeSelect, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { read } from '../api/client.ts';
import { KeyspaceForm } from '../keyspaces/keyspace-form.tsx';
import { readersOf } from '../keyspaces/roles.ts';
import { ShardKeysEditor, useShardKeys } from '../keyspaces/shard-keys.tsx';
import { TableBrowser, tablesQuery } from '../keyspaces/table-browser.tsx';
import { Control } from '../ui/control.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { bytes, count } from '../ui/format.ts';
import { TextLink } from '../ui/links.tsx';
import { namesOf } from '../ui/names.ts';
import { Panel } from '../ui/panel.tsx';
import { CreatePage, type FormProps } from './create-page.tsx';
import { Launcher } from './launcher.tsx';
import { useSpareServers } from './spare-servers.ts';
import { SpreadPreview } from './spread-preview.tsx';

function Form({ keyspace: source, keyspaces, picker }: FormProps) {
  const [targetName, setTarget] = useState('');
  const [picked, setPicked] = useState(new Set<string>());
  const all = useQuery(tablesQuery(source.name)).data ?? [];
  const servers = useQuery(read('listServers')).data;
  const [spare] = useSpareServers(source);
  const others = keyspaces.filter(({ name }) => name !== source.name);
  const target = others.find(({ name }) => name === targetName);
  const moving = all.filter(({ name }) => picked.has(name));
  const keys = useShardKeys(target ?? source, moving, false);
  const sharded = target && target.shards.length > 1;

  const pick = (names: string[], on: boolean) => {
    const next = new Set(picked);
    for (const name of names) next[on ? 'add' : 'delete'](name);
    setPicked(next);
  };
  // "All but these" keeps the request, and its command line, short where most of a large schema moves.
  const staying = namesOf(all).filter((name) => !picked.has(name));
  const selection =
    staying.length === 0 || (moving.length > 20 && staying.length < moving.length)
      ? { tables: 'all', exclude: staying }
      : { tables: namesOf(moving) };
  const addTarget = () =>
    openDialog(
      'Add a database to move into',
      <KeyspaceForm
        server={spare}
        database={spare ? source.shards[0]?.database : undefined}
        then={({ name }) => setTarget(name)}
      />,
    );

  return (
    <Launcher
      fields={{ kind: 'move-tables', source: source.name, target: targetName, ...selection }}
      nameIdea={`move-${(moving.length === 1 && moving[0]?.name) || source.name}`}
      missing={!target ? 'Choose where the tables go.' : moving.length === 0 ? 'Tick the tables to move.' : undefined}
      prepare={sharded ? keys.save : undefined}
      replicas={readersOf(source.shards)}
    >
      <Panel title="From where to where">
        <Group align="flex-end">
          {picker}
          <NativeSelect
            label="To"
            miw={200}
            value={targetName}
            data={[
              { value: '', label: others.length > 0 ? 'Choose a database' : 'No other database yet' },
              ...namesOf(others),
            ]}
            onChange={(event) => setTarget(event.target.value)}
          />
          <Control
            route="addKeyspace"
            variant={others.length > 0 || target ? 'default' : 'light'}
            leftSection={<IconPlus size={16} />}
            loading={!servers}
            onClick={addTarget}
          >
            New database
          </Control>
          {servers && !spare && (
            <TextLink to="/connect" search={{ keyspace: source.name }} pb={8}>
              Connect another server
            </TextLink>
          )}
        </Group>
      </Panel>
      <TableBrowser
        keyspace={source.name}
        before={({ name }) => (
          <Checkbox
            aria-label={`Move ${name}`}
            checked={picked.has(name)}
            onChange={(event) => pick([name], event.target.checked)}
          />
        )}
        header={(shown) => {
          const ticked = shown.filter(({ name }) => picked.has(name)).length;
          return (
            <>
              <Checkbox
                label={shown.length === all.length ? 'All tables' : 'All that match'}
                checked={ticked > 0 && ticked === shown.length}
                indeterminate={ticked > 0 && ticked < shown.length}
                onChange={(event) => pick(namesOf(shown), event.target.checked)}
              />
              <Text c="dimmed" ml="auto">
                {count(moving.length, 'table')} to move, {bytes(moving.reduce((sum, table) => sum + table.bytes, 0))}
              </Text>
            </>
          );
        }}
      />
      {sharded && moving.length > 0 && (
        <>
          <Panel
            title="Shard keys"
            description={`The column that decides each row's shard. They are saved with ${target.name} when you review the plan.`}
          >
            <ShardKeysEditor {...keys} />
          </Panel>
          <SpreadPreview keyspace={source.name} ranges={target.shards.map((shard) => shard.range)} keys={keys} />
        </>
      )}
    </Launcher>
  );
}

export const MovePage = () => <CreatePage kind="move-tables" form={Form} />;
