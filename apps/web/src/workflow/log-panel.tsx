import { Group, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { logs } from '../api/workflows.ts';
import { clockTime, duration, exactTime, matches } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { ResultIcon } from '../ui/result-icon.tsx';
import { SearchInput } from '../ui/search-input.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';

export function LatestSteps({ name }: { name: string }) {
  const entries = useQuery(logs.query(name)).data ?? [];
  return (
    <div>
      {entries
        .slice(-3)
        .toReversed()
        .map(({ id, at, message }) => (
          <Text key={id} size="xs" c="dimmed" lh={1.6} truncate title={message}>
            {clockTime(at)}&ensp;{message}
          </Text>
        ))}
    </div>
  );
}

export function LogPanel({ name }: { name: string }) {
  const log = useQuery(logs.query(name));
  const [search, setSearch] = useState('');
  const [problemsOnly, setProblemsOnly] = useState(false);
  return (
    <Panel
      flush
      title="Log"
      description="Every step with its duration, newest first."
      actions={
        <>
          <Switch
            size="xs"
            label="Problems only"
            checked={problemsOnly}
            onChange={(event) => setProblemsOnly(event.target.checked)}
          />
          <SearchInput label="Search the log" size="xs" value={search} onChange={setSearch} />
        </>
      }
    >
      <Loaded query={log}>
        {(entries) => (
          <VirtualList
            label="Log entries"
            rowHeight={33}
            maxHeight={560}
            items={entries
              .filter(({ level, message }) => matches(message, search) && !(problemsOnly && level === 'info'))
              .toReversed()}
          >
            {({ at, level, message, durationMs }) => (
              <Group px="md" py={6} gap="sm" wrap="nowrap" align="flex-start">
                <Text c="dimmed" flex="none" title={exactTime(at)}>
                  {clockTime(at)}
                </Text>
                {level !== 'info' && <ResultIcon result={level === 'warn' ? 'warn' : 'fail'} />}
                <Text flex={1} style={{ whiteSpace: 'pre-line' }}>
                  {message}
                </Text>
                {durationMs !== null && (
                  <Text c="dimmed" flex="none">
                    {duration(durationMs)}
                  </Text>
                )}
              </Group>
            )}
          </VirtualList>
        )}
      </Loaded>
    </Panel>
  );
}
