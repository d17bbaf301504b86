import { ActionIcon, Box, Tooltip } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';

export function CodeBlock({ label, children }: { label: string; children: string }) {
  const { copy, copied, error } = useClipboard();
  return (
    <Box pos="relative">
      <pre className="code" tabIndex={0} role="group" aria-label={label}>
        {children}
      </pre>
      <Tooltip label={error ? 'The browser refused: select the text and copy it' : copied ? 'Copied' : 'Copy'}>
        <ActionIcon
          variant="default"
          pos="absolute"
          top={6}
          right={6}
          aria-label={`Copy ${label}`}
          onClick={() => copy(children)}
        >
          {copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        </ActionIcon>
      </Tooltip>
    </Box>
  );
}
