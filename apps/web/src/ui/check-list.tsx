import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { Check } from '@railswitch/contract';
import { useState } from 'react';
import { CodeBlock } from './code-block.tsx';
import { count } from './format.ts';
import { ResultIcon } from './result-icon.tsx';

function CheckRow({ check }: { check: Check }) {
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <ResultIcon result={check.result} />
      <Stack gap={4} flex={1} miw={0}>
        <Text>
          {check.server && <b>{check.server}: </b>}
          {check.detail}
        </Text>
        {check.remedy && check.result !== 'pass' && (
          <CodeBlock label={`remedy for ${check.name}`}>{check.remedy}</CodeBlock>
        )}
      </Stack>
    </Group>
  );
}

/** Failures first, each with its remedy; what passed is folded into one line. */
export function CheckList({ checks }: { checks: Check[] }) {
  const [unfolded, setUnfolded] = useState(false);
  const having = (result: Check['result']) => checks.filter((check) => check.result === result);
  const rows = (list: Check[]) => list.map((check, index) => <CheckRow key={index} check={check} />);
  const passed = having('pass');
  return (
    <Stack gap="xs">
      {rows([...having('fail'), ...having('warn')])}
      {passed.length > 0 && (
        <Group gap="xs">
          <ResultIcon result="pass" />
          <Text>{count(passed.length, 'check')} passed</Text>
          <Anchor component="button" type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? 'Hide' : 'Show'}
          </Anchor>
        </Group>
      )}
      {unfolded && (
        <Stack gap={6} pl={28}>
          {rows(passed)}
        </Stack>
      )}
    </Stack>
  );
}
