// Readers for the server's replies. Each takes one payload at a time and returns the outcome after the last.
import { MysqlError } from './errors.ts';
import { cellEnd, cellText, integerSize, readInteger, type OnPayload } from './packets.ts';

export type ReplyReader<T> = (buffer: Buffer, start: number, end: number) => T | undefined;

export interface Outcome {
  affectedRows: number;
  warnings: number;
  info: string;
}

export interface ResultListener {
  onColumn?: (name: string) => void;
  onRow?: OnPayload;
}

const OK = 0x00;
export const LOCAL_FILE = 0xfb;
const EOF = 0xfe;
const MORE_RESULTS = 0x08;

/** No other payload starts with 0xff. */
export function readError(buffer: Buffer, start: number, end: number): MysqlError | undefined {
  if (buffer[start] !== 0xff) return undefined;
  const afterState = buffer[start + 3] === 0x23 ? 9 : 3;
  return new MysqlError(buffer.readUInt16LE(start + 1), buffer.toString('utf8', start + afterState, end));
}

function readOk(buffer: Buffer, start: number, end: number): Outcome | undefined {
  const insertId = start + 1 + integerSize(buffer, start + 1);
  const status = insertId + integerSize(buffer, insertId);
  if (buffer[status]! & MORE_RESULTS) return undefined;
  return {
    affectedRows: readInteger(buffer, start + 1),
    warnings: buffer.readUInt16LE(status + 2),
    info: (status + 4 < end && cellText(buffer, status + 4)) || '',
  };
}

function readEof(buffer: Buffer, start: number): Outcome | undefined {
  if (buffer[start + 3]! & MORE_RESULTS) return undefined;
  return { affectedRows: 0, warnings: buffer.readUInt16LE(start + 1), info: '' };
}

function columnName(buffer: Buffer, start: number): string {
  let at = start;
  for (let field = 0; field < 4; field++) at = cellEnd(buffer, at);
  return cellText(buffer, at) ?? '';
}

/** Any number of results in a row; the outcome is the last one's. */
export function results({ onColumn, onRow }: ResultListener = {}): ReplyReader<Outcome> {
  let state: 'head' | 'columns' | 'rows' = 'head';
  return (buffer, start, end) => {
    const eof = buffer[start] === EOF && end - start < 9;
    if (state === 'rows' && !eof) onRow?.(buffer, start, end);
    else if (state === 'columns') {
      if (eof) state = 'rows';
      else onColumn?.(columnName(buffer, start));
    } else if (eof) {
      state = 'head';
      return readEof(buffer, start);
    } else if (buffer[start] === OK) return readOk(buffer, start, end);
    else if (buffer[start] === LOCAL_FILE) throw new Error('The server asked for a local file; none is ever read.');
    else state = 'columns';
    return undefined;
  };
}
