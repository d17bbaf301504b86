import { readFileSync } from 'node:fs';

export const OURS = 'Railswitch';

export interface Figure {
  what: string;
  tool: string;
  /** Infinity where the tool did not finish. */
  value: number;
  unit: string;
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? NaN;
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const begin = performance.now();
  await work();
  return performance.now() - begin;
}

/** A process's CPU time and peak memory so far, as Linux counts them. */
export function usageOf(pid: number): { cpuSeconds: number; peakMb: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
  return { cpuSeconds: (Number(fields[11]) + Number(fields[12])) / 100, peakMb: Number(peakKb) / 1024 };
}

export function medians(figures: Figure[]): Figure[] {
  const groups = new Map<string, Figure[]>();
  for (const figure of figures) {
    const key = `${figure.what}/${figure.tool}`;
    groups.set(key, [...(groups.get(key) ?? []), figure]);
  }
  return [...groups.values()].map((group) => ({
    ...group[0]!,
    value: percentile(
      group.map(({ value }) => value),
      50,
    ),
  }));
}

/** A Markdown table, in which each peer's figure is also given as a multiple of ours. */
export function printFigures(figures: Figure[]): void {
  const number = (value: number) =>
    (value < 1000 ? Number(value.toPrecision(3)) : Math.round(value)).toLocaleString('en-US');
  const lines = [...new Set(figures.map(({ what }) => what))].flatMap((what) => {
    const rivals = figures.filter((figure) => figure.what === what);
    const ours = rivals.find(({ tool }) => tool === OURS)?.value;
    return rivals.map(({ tool, value, unit }) => {
      if (value === Infinity) return [what, tool, 'did not finish', ''];
      return [what, tool, `${number(value)} ${unit}`, ours && tool !== OURS ? `${number(value / ours)}x` : ''];
    });
  });
  const cells = [['Figure', 'Tool', 'Value', 'Of ours'], ['---', '---', '---', '---'], ...lines];
  const width = (column: number) => Math.max(...cells.map((line) => line[column]!.length));
  console.log(
    `\n${cells.map((line) => `| ${line.map((cell, column) => cell.padEnd(width(column))).join(' | ')} |`).join('\n')}`,
  );
}
