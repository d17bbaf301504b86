import { setTimeout as sleep } from 'node:timers/promises';

type Falsy = false | 0 | '' | null | undefined;

/** Polls until `probe` gives something truthy, and returns that. An error from `probe` ends the wait. */
export async function until<T>(what: string, probe: () => T | Falsy | Promise<T | Falsy>, seconds = 60): Promise<T> {
  const deadline = performance.now() + seconds * 1000;
  for (let delay = 10; ; delay = Math.min(delay * 1.5, 100)) {
    const result = await probe();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s for ${what}`);
    await sleep(delay);
  }
}
