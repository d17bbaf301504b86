import { Name } from '@railswitch/contract';

/** A valid name like `wish` that is not among those taken. */
export function freeName(wish: string, taken: string[]): string {
  const base =
    wish
      .replace(/[^\w.-]+/g, '-')
      .replace(/^[.-]+/, '')
      .slice(0, 56)
      .replace(/[.-]+$/, '') || 'unnamed';
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let copy = 2; used.has(name.toLowerCase()); copy++) name = `${base}-${copy}`;
  return name;
}

export const nameError = (name: string) => (name === '' ? undefined : Name.safeParse(name).error?.issues[0]?.message);

export const namesOf = (things: { name: string }[] | undefined) => things?.map(({ name }) => name) ?? [];
