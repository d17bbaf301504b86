import { execFile } from 'node:child_process';
import { builtCommand } from '../support/command.ts';

/** Runs the built command as a script would, with `input` on its standard input. */
export async function runCli(args: string[], { env = {}, input = '' } = {}) {
  const bin = await builtCommand();
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [bin, ...args], { env: { ...process.env, ...env } }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
