import {
  IconAlertTriangleFilled,
  IconCircleCheckFilled,
  IconCircleDashed,
  IconCircleXFilled,
} from '@tabler/icons-react';

const results = {
  pass: [IconCircleCheckFilled, 'green', 'Passed'],
  warn: [IconAlertTriangleFilled, 'yellow', 'Warning'],
  fail: [IconCircleXFilled, 'red', 'Failed'],
  wait: [IconCircleDashed, 'gray', 'Not yet'],
} as const;
export type Result = keyof typeof results;

export function ResultIcon({ result }: { result: Result }) {
  const [Glyph, tone, label] = results[result];
  return (
    <Glyph
      size={19}
      role="img"
      aria-label={label}
      color={`var(--mantine-color-${tone}-text)`}
      style={{ flex: 'none' }}
    />
  );
}
