import { exactTime, relativeTime } from './format.ts';
import { useNow } from './use-now.ts';

export function Time({ at }: { at: string }) {
  return (
    <time dateTime={at} title={exactTime(at)}>
      {relativeTime(at, useNow(30_000))}
    </time>
  );
}
