import { fileURLToPath } from 'node:url';
import { runProgram } from '@railswitch/sandbox';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
let building: Promise<unknown> | undefined;

/** The path of the `railswitch` command, built from the present source. RAILSWITCH_BIN names one to use as it is. */
export async function builtCommand(): Promise<string> {
  if (process.env.RAILSWITCH_BIN) return process.env.RAILSWITCH_BIN;
  await (building ??= runProgram(process.execPath, [fromRoot('scripts/build.js'), '--no-dashboard']));
  return fromRoot('dist/railswitch.js');
}
