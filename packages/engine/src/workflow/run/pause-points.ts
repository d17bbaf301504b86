import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '../../async/index.ts';

/** With `RAILSWITCH_PAUSE_DIR` set, writes `NAME.reached` there and waits for as long as `NAME.hold` exists. */
export async function pausePoint(name: string, signal: AbortSignal): Promise<void> {
  const directory = process.env.RAILSWITCH_PAUSE_DIR;
  if (!directory) return;
  writeFileSync(join(directory, `${name}.reached`), '');
  while (existsSync(join(directory, `${name}.hold`))) await sleep(10, signal);
}
