import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { Tone } from '../theme.ts';

export function Notes({ title, notes, tone = 'yellow' }: { title?: string; notes: string[]; tone?: Tone }) {
  if (notes.length === 0) return null;
  return (
    <Alert color={tone} icon={<IconAlertTriangle />} title={title} role="note">
      <Stack gap={4}>
        {notes.map((note, index) => (
          <Text key={index}>{note}</Text>
        ))}
      </Stack>
    </Alert>
  );
}
