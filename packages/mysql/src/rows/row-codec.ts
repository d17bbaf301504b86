import { isAscii, isUtf8 } from 'node:buffer';
import { isFloat, isInteger, isTemporal, labels, sizes } from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import { cellEnd, integerSize, NULL_CELL } from '../connection/packets.ts';
import { quoteId, quoteText } from '../connection/quote.ts';
import { rebuildJson } from './json-rebuild.ts';
import { lostTypesSql } from './json-source.ts';
import type { SqlBuffer } from './sql-buffer.ts';

/**
 * How a cell becomes SQL: as it is, as a UTF-8 string, as a string of bytes, or as a document that follows the list of
 * its lost types. An ascii TEXT is `unchecked`: it holds whatever bytes it was given from another column.
 */
type Form = 'sql' | 'text' | 'bytes' | 'json' | 'unchecked';

/** Keeps a value out of the statement, and gives the SQL that stands for it: a variable, or else a column. */
export type SetAside = (value: Buffer, as?: 'column') => string;

const NULL = Buffer.from('NULL');
const COMMA = 0x2c;
const SHORT_VALUE = 1024;

/**
 * Strict mode refuses the number 0 for an ENUM, but takes a string of zeros that is not a label. It reads them byte by
 * byte, so a charset of wide characters needs them as bytes.
 */
function enumSql(sql: string, column: Column): string {
  const taken = labels(column);
  const zero = ["'0'", "'00'", "'000'", "'0000'"].find((literal) => !taken.includes(literal)) ?? "'00000'";
  const wide = /^(ucs2|utf16|utf32)/.test(column.charset ?? '');
  return `IF(${sql} + 0 = 0, ${quoteText(wide ? "X'30303030'" : zero)}, CAST(${sql} AS UNSIGNED))`;
}

/** FLOAT prints six digits unless it is widened. Multiplying keeps the sign of -0, which adding would not. */
function floatSql(sql: string, column: Column): string {
  const [digits, decimals] = sizes(column);
  if (digits === undefined || decimals === undefined) return `${sql} * 1e0`;
  // The largest value of FLOAT(M,D) can be stored rounded up, beyond what may be inserted.
  const largest = `(POW(10, ${digits - decimals}) - 1 / POW(10, ${decimals}))`;
  return `LEAST(GREATEST(${sql} * 1e0, -${largest}), ${largest})`;
}

function reading(column: Column): { sql: string; form: Form } {
  const sql = `s.${quoteId(column.name)}`;
  const { dataType } = column;
  if (isInteger(column) || dataType === 'decimal') return { sql, form: 'sql' };
  if (dataType === 'bit' || dataType === 'set') return { sql: `CAST(${sql} AS UNSIGNED)`, form: 'sql' };
  if (dataType === 'enum') return { sql: enumSql(sql, column), form: 'sql' };
  if (dataType === 'json') return { sql: `${lostTypesSql(sql)}, ${sql}`, form: 'json' };
  if (isFloat(column)) return { sql: floatSql(sql, column), form: 'text' };
  if (column.charset === 'ascii' && dataType.endsWith('text')) return { sql, form: 'unchecked' };
  return { sql, form: isTemporal(column) || column.charset?.startsWith('utf8') ? 'text' : 'bytes' };
}

function writeBytes(out: SqlBuffer, from: Buffer, start: number, end: number, setAside?: SetAside): void {
  if (setAside && end - start > SHORT_VALUE) out.text(setAside(from.subarray(start, end)));
  else out.binary(from, start, end);
}

/**
 * Old clients stored emoji as two surrogates of three bytes each. MySQL refuses those as UTF-8, but not when it converts
 * them from UCS-2. The other characters go as UTF-32, which makes it convert the whole.
 */
function withSurrogates(value: Buffer): string {
  const runs = value.toString('latin1').split(/(\xed[\xa0-\xbf][\x80-\xbf])/);
  const literals = runs.map((run, at) => {
    const bytes = Buffer.from(run, 'latin1');
    if (at % 2 === 0) return `CONVERT(_utf8mb4 X'${bytes.toString('hex')}' USING utf32)`;
    return `_ucs2 X'${(0xd000 | ((bytes[1]! & 0x3f) << 6) | (bytes[2]! & 0x3f)).toString(16)}'`;
  });
  return `CONCAT(${literals.join()})`;
}

function writeText(out: SqlBuffer, from: Buffer, start: number, end: number): void {
  const before = out.length;
  if (out.quoted(from, start, end) || isUtf8(from.subarray(start, end))) return;
  out.length = before;
  out.text(withSurrogates(from.subarray(start, end)));
}

function writeJson(out: SqlBuffer, document: Buffer, lostTypes: string, setAside?: SetAside): void {
  const json = (bytes: Buffer) => {
    if (setAside && bytes.length > SHORT_VALUE) out.text(`CONVERT(${setAside(bytes)} USING utf8mb4)`);
    else out.quoted(bytes, 0, bytes.length);
  };
  if (!lostTypes) return json(document);
  const binary = (bytes: Buffer) => writeBytes(out, bytes, 0, bytes.length, setAside);
  rebuildJson(document, lostTypes, { sql: (text) => out.text(text), json, binary });
}

/** Reads columns so that nothing is lost, and turns the row packets that come back into values for INSERT. */
export class RowCodec {
  /** One select expression or more for each column of a table aliased `s`. */
  readonly selected: string[];
  /** MySQL makes no JSON of a binary string. */
  readonly hasJson: boolean;
  readonly #forms: Form[];

  constructor(columns: Column[]) {
    const readings = columns.map(reading);
    this.selected = readings.map(({ sql }) => sql);
    this.#forms = readings.map(({ form }) => form);
    this.hasJson = this.#forms.includes('json');
  }

  /** Writes a row's cells, or gives up and says so where one of them has to be set aside. */
  write(out: SqlBuffer, row: Buffer, start: number, setAside?: SetAside): boolean {
    const forms = this.#forms;
    let at = start;
    for (let index = 0; index < forms.length; index++) {
      if (index > 0) out.byte(COMMA);
      const form = forms[index];
      let lostTypes = '';
      if (form === 'json') {
        lostTypes = row[at] === 0 ? '' : row.toString('latin1', at + integerSize(row, at), cellEnd(row, at));
        at = cellEnd(row, at);
      }
      const from = at + integerSize(row, at);
      const end = cellEnd(row, at);
      if (row[at] === NULL_CELL) out.raw(NULL);
      else if (form === 'sql') out.raw(row, from, end);
      else if (form === 'json') writeJson(out, row.subarray(from, end), lostTypes, setAside);
      else if (form === 'text' && !(setAside && end - from > SHORT_VALUE)) writeText(out, row, from, end);
      else if (form !== 'unchecked' || isAscii(row.subarray(from, end))) writeBytes(out, row, from, end, setAside);
      else if (setAside) out.text(setAside(row.subarray(from, end), 'column'));
      else return false;
      at = end;
    }
    return true;
  }
}
