import { isUtf8 } from 'node:buffer';
import { cellBytes, cellEnd } from '../connection/packets.ts';
import { quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import type { TableName } from './table.ts';

const QUOTED = /`[^`]*`|(\b_\w+)?'((?:[^'\\]|\\.)*)'/gs;
const ESCAPES: Record<string, string> = { 0: '\0', n: '\n', r: '\r', Z: '\x1a' };

/** An expression's literals are printed in their own charsets. Those that UTF-8 cannot carry are spelled in hex. */
function asText(printed: Buffer): string {
  const text = printed.toString('latin1').replace(QUOTED, (whole, introducer?: string, escaped?: string) => {
    if (!introducer || isUtf8(Buffer.from(whole, 'latin1'))) return whole;
    const value = escaped!.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter);
    return `${introducer} 0x${Buffer.from(value, 'latin1').toString('hex').toUpperCase()}`;
  });
  return Buffer.from(text, 'latin1').toString();
}

/** Read as bytes, since converting it turns whatever utf8mb3 lacks into question marks. ENUM and SET labels lose that anyway. */
export async function showCreateTable({ wire }: Session, name: TableName): Promise<string> {
  let text = '';
  await Promise.all([
    wire.ensure('SET character_set_results = binary'),
    wire.query(`SHOW CREATE TABLE ${quoteTable(name)}`, {
      onRow: (row, start) => (text = asText(cellBytes(row, cellEnd(row, start))!)),
    }),
    wire.ensure('SET character_set_results = utf8mb4'),
  ]);
  return text;
}
