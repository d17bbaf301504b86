import { Alert, Text } from '@mantine/core';
import { Problem } from '@railswitch/contract';
import { IconAlertCircle } from '@tabler/icons-react';
import { CheckList } from './check-list.tsx';

export function ProblemAlert({ error, title }: { error: Error | null; title?: string }) {
  if (!error) return null;
  const checks = error instanceof Problem ? error.checks : undefined;
  return (
    <Alert color="red" icon={!checks && <IconAlertCircle />} title={title}>
      {checks ? <CheckList checks={checks} /> : <Text style={{ whiteSpace: 'pre-line' }}>{error.message}</Text>}
    </Alert>
  );
}
