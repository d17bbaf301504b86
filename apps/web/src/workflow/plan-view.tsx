import { Badge, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Plan } from '@railswitch/contract';
import { diffArrays } from 'diff';
import { CheckList } from '../ui/check-list.tsx';
import { CodeBlock } from '../ui/code-block.tsx';
import { bytes, compact, duration, number } from '../ui/format.ts';
import { Notes } from '../ui/notes.tsx';
import { Stat } from '../ui/stat.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';

type Table = Plan['tables'][number];

function SchemaDiff({ name, before, after }: Table) {
  // A line that only gained or lost its comma has not changed.
  const parts = diffArrays(before?.split('\n') ?? [], after?.split('\n') ?? [], {
    comparator: (a, b) => a.replace(/,$/, '') === b.replace(/,$/, ''),
  });
  return (
    <pre className="code" tabIndex={0} role="group" aria-label={`Schema diff of ${name}`}>
      {parts.map(({ added, removed, value }, part) => {
        const [Line, sign] = added
          ? (['ins', '+'] as const)
          : removed
            ? (['del', '−'] as const)
            : (['span', ' '] as const);
        return value.map((line, index) => (
          <Line key={`${part}.${index}`} className="diff-line">
            {sign} {line}
          </Line>
        ));
      })}
    </pre>
  );
}

function PlannedTable({ table }: { table: Table }) {
  return (
    <Stack gap="xs" py="xs">
      <Group gap="xs" wrap="nowrap">
        <Badge color={table.operation === 'drop' ? 'red' : 'gray'} tt="capitalize">
          {table.operation}
        </Badge>
        <Text fw={600} flex={1}>
          {table.name}
        </Text>
        {table.rowsEstimated > 0 && (
          <Text c="dimmed">
            about {compact(table.rowsEstimated)} rows, {bytes(table.bytesEstimated)}
          </Text>
        )}
      </Group>
      {table.sql && <CodeBlock label={`statement for ${table.name}`}>{table.sql}</CodeBlock>}
      {table.operation !== 'move' && table.before !== table.after && <SchemaDiff {...table} />}
    </Stack>
  );
}

export function PlanView({ plan }: { plan: Plan }) {
  const instant = plan.method === 'instant';
  return (
    <Stack>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Stat label="Method">{instant ? 'Instant, no copy' : 'Online copy'}</Stat>
        <Stat label="Tables">{number(plan.tables.length)}</Stat>
        <Stat label="Estimated time">
          {plan.estimatedSeconds <= 1 ? 'A moment' : duration(plan.estimatedSeconds * 1000)}
        </Stat>
        <Stat label="Disk space needed">{bytes(plan.estimatedBytes)}</Stat>
      </SimpleGrid>
      <Notes tone="red" title="The data could make it fail" notes={plan.risks} />
      <Notes title="Hard to revert" notes={plan.revertNotes} />
      <CheckList checks={plan.checks} />
      <VirtualList label="Planned tables" items={plan.tables} rowHeight={44} maxHeight={640}>
        {(table) => <PlannedTable table={table} />}
      </VirtualList>
    </Stack>
  );
}
