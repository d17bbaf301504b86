import { Group, Text } from '@mantine/core';

export function Logo() {
  return (
    <Group gap={10} wrap="nowrap">
      <img src="logo.svg" alt="" width={28} height={28} />
      <Text fz={17} fw={700} lts={-0.3}>
        Railswitch
      </Text>
    </Group>
  );
}
