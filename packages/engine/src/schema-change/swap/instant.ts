import { quoteTable } from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import { type Shape, signature } from '../shape.ts';
import type { Swap } from '../steps.ts';

/** What tells how many of a table's instant ALTERs have run. */
export function instantState(shape: Shape, foreignKeys = shape.foreignKeys): string {
  return JSON.stringify([signature(shape), foreignKeys.map(({ name }) => name)]);
}

/** How many have run, judged by the live table's shape; null if it is none of those that they pass through. */
export function instantProgress({ instant, to }: Swap, live: Shape | undefined): number | null {
  if (!instant || !to || !live) return null;
  const done = [...instant.map(({ from }) => from), instantState(to)].indexOf(instantState(live));
  return done < 0 ? null : done;
}

export function instantSql(id: string, swap: Swap, live: Shape | undefined): string[] {
  const left = swap.instant?.slice(instantProgress(swap, live) ?? 0) ?? [];
  return left.map(({ body }) => own(id, `ALTER TABLE ${quoteTable(swap.live)} ${body}`));
}
