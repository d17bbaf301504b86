import { Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ProblemAlert } from './problem-alert.tsx';

/** Shows a query's data, or else why there is none yet. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? (
    <Stack p="md" gap="xs" align="flex-start">
      <ProblemAlert error={query.error} />
      <Button variant="default" size="xs" onClick={() => void query.refetch()}>
        Try again
      </Button>
    </Stack>
  ) : (
    <Stack p="md" gap="sm" role="status" aria-label="Loading">
      {['60%', '90%', '75%'].map((width) => (
        <Skeleton key={width} h={14} w={width} />
      ))}
    </Stack>
  );
}
