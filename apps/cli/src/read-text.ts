import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Problem } from '@railswitch/contract';

/** A UTF-8 file without its byte-order mark; `-` is standard input. */
export async function readText(path: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(
      await (path === '-' ? buffer(process.stdin) : readFile(path)),
    );
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Problem('bad-request', `Cannot read ${path === '-' ? 'standard input' : path}: ${reason}`, { cause });
  }
}
