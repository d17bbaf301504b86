import { Problem } from '@railswitch/contract';
import { shardFunctions, type ShardFunction } from './keyspace-id.ts';

/** Bounds are hex without trailing zero bytes, so that they compare as text and `80` equals `8000`. */
interface Span {
  range: string;
  start: string;
  end: string;
}

/** Sorts after every hex bound. */
const END = '~';

function parse(range: string): Span {
  const match = /^((?:[0-9a-f]{2})*)-((?:[0-9a-f]{2})*)$/.exec(range.trim().toLowerCase());
  if (!match) throw new Problem('bad-request', `"${range}" is not a range. Use "-" or hex bounds such as "80-c0".`);
  const trim = (bound = '') => bound.replace(/(00)+$/, '');
  const span = { range, start: trim(match[1]), end: match[2] ? trim(match[2]) : END };
  if (span.start >= span.end) throw new Problem('bad-request', `The range ${range} must start before it ends.`);
  return span;
}

const byStart = (a: Span, b: Span) => (a.start < b.start ? -1 : Number(a.start > b.start));

/** Throws a problem that names the first gap or overlap, unless the ranges cover every keyspace id exactly once. */
export function checkCover(ranges: string[]): void {
  const gap = (from: string, to: string) =>
    new Problem('bad-request', `No shard covers ${from}-${to}. The ranges must cover the whole key range.`);
  let last: Span = { range: '', start: '', end: '' };
  for (const span of ranges.map(parse).sort(byStart)) {
    if (span.start > last.end) throw gap(last.end, span.start);
    if (span.start < last.end) {
      throw new Problem(
        'bad-request',
        `The ranges ${last.range} and ${span.range} overlap. Each id belongs to one shard.`,
      );
    }
    last = span;
  }
  if (last.end !== END) throw gap(last.end, '');
}

export function rangesOverlap(a: string, b: string): boolean {
  const [first, second] = [parse(a), parse(b)];
  return first.start < second.end && second.start < first.end;
}

/** The bounds that remain when neighbours are joined, or null if ranges overlap. */
function outline(ranges: string[]): string | null {
  const bounds: string[] = [];
  for (const { start, end } of ranges.map(parse).sort(byStart)) {
    if (start < (bounds.at(-1) ?? '')) return null;
    if (start === bounds.at(-1)) bounds.pop();
    else bounds.push(start);
    bounds.push(end);
  }
  return bounds.join();
}

/** Whether both lists cover the same keyspace ids, each without overlap. */
export function sameSpan(a: string[], b: string[]): boolean {
  return outline(a) !== null && outline(a) === outline(b);
}

/** Finds the index of the range that holds a value, or -1. The ranges do not overlap, but may leave gaps. */
export function shardPicker(ranges: string[], fn: ShardFunction): (value: Buffer) => number {
  const spans = ranges.map((range, index) => ({ ...parse(range), index })).sort(byStart);
  const idOf = shardFunctions[fn];
  return (value) => {
    const id = idOf(value)?.toString('hex');
    if (id === undefined) return -1;
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (spans[middle]!.start <= id) low = middle + 1;
      else high = middle;
    }
    const span = spans[low - 1];
    return span && id < span.end ? span.index : -1;
  };
}
