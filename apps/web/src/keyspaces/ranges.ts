const bounds = (range: string) => {
  const [start = '', end = ''] = range.trim().toLowerCase().split('-');
  return { start, end };
};

/** Where a range lies in the whole key space, from 0 to 1. Close enough for drawing. */
export function extent(range: string): { from: number; to: number } {
  const { start, end } = bounds(range);
  const place = (hex: string) => (Number.parseInt(hex.padEnd(12, '0').slice(0, 12), 16) || 0) / 2 ** 48;
  return { from: place(start), to: end === '' ? 1 : place(end) };
}

export const inOrder = <T extends { range: string }>(shards: T[]) =>
  shards.toSorted((a, b) => extent(a.range).from - extent(b.range).from);

/** The range from the start of `first` to the end of `last`. */
export const span = (first: string, last: string) => `${bounds(first).start}-${bounds(last).end}`;

/** Cuts a range into parts that differ by under 2%, with bounds as short as that allows. */
export function splitEvenly(range: string, parts: number): string[] {
  const { start, end } = bounds(range);
  const count = BigInt(parts);
  for (let digits = Math.max(2, start.length, end.length); ; digits += 2) {
    const low = BigInt(`0x${start.padEnd(digits, '0')}`);
    const width = (end === '' ? 16n ** BigInt(digits) : BigInt(`0x${end.padEnd(digits, '0')}`)) - low;
    if (width % count !== 0n && width / count < 64n && width > 0n) continue;
    const cut = (part: number) =>
      (low + (width * BigInt(part)) / count)
        .toString(16)
        .padStart(digits, '0')
        .replace(/(00)+$/, '');
    return Array.from(
      { length: parts },
      (_, part) => `${part === 0 ? start : cut(part)}-${part === parts - 1 ? end : cut(part + 1)}`,
    );
  }
}
