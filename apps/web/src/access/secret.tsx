import { Button, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { CodeBlock } from '../ui/code-block.tsx';
import { openDialog } from '../ui/dialog.tsx';

export const showSecret = (label: string, secret: string, use: string) =>
  openDialog(
    `Copy the ${label} now`,
    <Stack>
      <Text>
        <b>It is shown only this once.</b> {use}
      </Text>
      <CodeBlock label={label}>{secret}</CodeBlock>
      <Button ml="auto" onClick={modals.closeAll}>
        Done
      </Button>
    </Stack>,
  );
