import { useInterval } from '@mantine/hooks';
import { useReducer } from 'react';
import { exactTime, relativeTime } from './format.ts';

export function Time({ at }: { at: string }) {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useInterval(tick, 30_000, { autoInvoke: true });
  return (
    <time dateTime={at} title={exactTime(at)}>
      {relativeTime(at, Date.now())}
    </time>
  );
}
