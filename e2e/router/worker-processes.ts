import { readdir, readFile } from 'node:fs/promises';

/** The ids of a router's child processes, as Linux lists them. */
export async function workersOf(router: number): Promise<number[]> {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  const states = await Promise.all(pids.map(stateOf));
  return pids.filter((_, at) => states[at]?.parent === router);
}

/** Nothing for a process that has ended, whether or not it has been reaped. */
export async function stateOf(pid: number): Promise<{ parent: number } | undefined> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  const [state, parent] = stat.slice(stat.lastIndexOf(') ') + 2).split(' ');
  return stat && state !== 'Z' ? { parent: Number(parent) } : undefined;
}
