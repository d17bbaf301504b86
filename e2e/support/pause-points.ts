import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '@railswitch/sandbox';

/** Stops the engine at its named points, through the files in RAILSWITCH_PAUSE_DIR. */
export function pausePoints(folder: string) {
  const file = (point: string, kind: 'hold' | 'reached') => join(folder, `${point}.${kind}`);
  return {
    /** Also forgets earlier visits, so that `reached` means the next one. */
    hold(this: void, point: string): void {
      rmSync(file(point, 'reached'), { force: true });
      writeFileSync(file(point, 'hold'), '');
    },
    async reached(this: void, point: string, seconds?: number): Promise<void> {
      await until(`the engine to reach ${point}`, () => existsSync(file(point, 'reached')), seconds);
    },
    release(this: void, point: string): void {
      rmSync(file(point, 'hold'), { force: true });
    },
  };
}
