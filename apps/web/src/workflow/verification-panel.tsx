import { Badge, Group, Mark, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Difference, Workflow } from '@railswitch/contract';
import { DataTable } from '../ui/data-table.tsx';
import { number, percent } from '../ui/format.ts';
import { Notes } from '../ui/notes.tsx';
import { Panel } from '../ui/panel.tsx';
import { Stat } from '../ui/stat.tsx';
import { Time } from '../ui/time.tsx';
import { ActionControl } from './controls.tsx';
import { sideNames } from './words.ts';

const headlines = {
  none: 'Not verified yet',
  running: 'Comparing every row',
  match: 'Both sides match',
  mismatch: 'The two sides differ',
};

function SideBySide({ difference, from, to }: { difference: Difference; from: string; to: string }) {
  const { table, key, kind, source, target } = difference;
  const cell = (row: Difference['source']) => (column: string) => {
    const value = row?.[column];
    if (value === undefined) return <Text c="dimmed">{row ? 'no such column' : 'no row'}</Text>;
    const text = value === null ? <i>NULL</i> : `'${value}'`;
    return (
      <Text ff="monospace" size="xs" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {source && target && source[column] !== target[column] ? <Mark>{text}</Mark> : text}
      </Text>
    );
  };
  return (
    <div className="panel">
      <Group gap="xs" px="md" py="xs" bg="var(--well)">
        <Badge color="red" tt="capitalize">
          {kind}
        </Badge>
        <Text>
          <b>{table}</b> where {key}
        </Text>
      </Group>
      <DataTable
        label={`Row ${key} of ${table}`}
        rows={Object.keys({ ...source, ...target })}
        columns={{
          Column: (column) => column,
          [`In ${from}, which takes writes`]: cell(source),
          [`In ${to}`]: cell(target),
        }}
      />
    </div>
  );
}

export function VerificationPanel({ workflow }: { workflow: Workflow }) {
  const { verification, request, traffic } = workflow;
  const { state, finishedAt, samples } = verification;
  const names = sideNames(request);
  return (
    <Panel
      title={headlines[state]}
      description={
        finishedAt && state !== 'running' ? (
          <>
            Finished <Time at={finishedAt} />
          </>
        ) : (
          'Every row is compared before a switch, while writes go on.'
        )
      }
      actions={
        <>
          <ActionControl workflow={workflow} action="verify" variant="default" size="xs" />
          <ActionControl workflow={workflow} action="repair" size="xs">
            Repair rows
          </ActionControl>
        </>
      }
    >
      <Stack>
        {verification.old && (
          <Notes notes={['This result is more than a day old. Verify again before you rely on it.']} />
        )}
        {state === 'running' && (
          <Group wrap="nowrap">
            <Progress flex={1} value={verification.percent} aria-label="Compared" />
            <Text>{percent(verification.percent)}</Text>
          </Group>
        )}
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          <Stat label="Rows compared">{number(verification.rowsCompared)}</Stat>
          <Stat label="Missing from the copy">{number(verification.missingRows)}</Stat>
          <Stat label="Extra in the copy">{number(verification.extraRows)}</Stat>
          <Stat label="With different values">{number(verification.changedRows)}</Stat>
        </SimpleGrid>
        {samples.length > 0 && samples.length < verification.differingRows && (
          <Text c="dimmed">
            The first {samples.length} of {number(verification.differingRows)} rows:
          </Text>
        )}
        {samples.map((difference, index) => (
          <SideBySide
            key={index}
            difference={difference}
            from={names[traffic.primary]}
            to={names[traffic.primary === 'source' ? 'target' : 'source']}
          />
        ))}
      </Stack>
    </Panel>
  );
}
