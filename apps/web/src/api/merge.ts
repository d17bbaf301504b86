import type { Workflow } from '@railswitch/contract';

type Copy = Pick<Workflow, 'name' | 'createdAt' | 'revision'>;

/** The later of two copies. A name can be used again, and its revisions then start over. */
export function later<T extends Copy>(known: T | undefined, arrived: T): T {
  if (!known) return arrived;
  const order = Date.parse(arrived.createdAt) - Date.parse(known.createdAt) || arrived.revision - known.revision;
  return order < 0 ? known : arrived;
}

/** One copy of each workflow, its latest, with the newest workflow first. */
export function mergeWorkflows<T extends Copy>(copies: T[]): T[] {
  const byName = new Map<string, T>();
  for (const copy of copies) byName.set(copy.name, later(byName.get(copy.name), copy));
  return [...byName.values()].toSorted((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
}

/** Joins runs of a series that may overlap or arrive out of order, and keeps its newest entries. */
export function mergeSeries<T>(entries: T[], position: (entry: T) => number, limit: number): T[] {
  const unique = new Map(entries.map((entry) => [position(entry), entry]));
  return [...unique]
    .toSorted(([a], [b]) => a - b)
    .slice(-limit)
    .map(([, entry]) => entry);
}
