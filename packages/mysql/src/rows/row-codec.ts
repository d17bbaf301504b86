import { isAscii } from 'node:buffer';
import { isFloat, isInteger, isTemporal, labels, sizes } from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import { cellEnd, integerSize, NULL_CELL } from '../connection/packets.ts';
import { quoteId, quoteText } from '../connection/quote.ts';
import { rebuildJson } from './json-rebuild.ts';
import { lostTypesSql } from './json-source.ts';
import type { SqlBuffer } from './sql-buffer.ts';
import { type Encoding, encodingOf, hasSurrogates, surrogatesSql } from './surrogates.ts';

/**
 * How a cell becomes SQL: as it is, as a Unicode string, as a string of bytes, or as a document that follows the list of
 * its lost types. An ascii TEXT is `unchecked`: it holds whatever bytes it was given from another column.
 */
type Form = 'sql' | Encoding | 'bytes' | 'json' | 'unchecked';

/** Keeps a value out of the statement, and gives the SQL that stands for it. */
export interface SetAside {
  bytes(value: Buffer): string;
  /** For bytes that MySQL takes only from a column. */
  column(value: Buffer): string;
  surrogates(value: Buffer, encoding: Encoding): string;
}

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
  if (isFloat(column)) return { sql: floatSql(sql, column), form: 'utf8' };
  if (column.charset === 'ascii' && dataType.endsWith('text')) return { sql, form: 'unchecked' };
  return { sql, form: isTemporal(column) ? 'utf8' : (encodingOf(column) ?? 'bytes') };
}

function writeBytes(out: SqlBuffer, from: Buffer, start: number, end: number, setAside?: SetAside): void {
  if (setAside && end - start > SHORT_VALUE) out.text(setAside.bytes(from.subarray(start, end)));
  else out.binary(from, start, end);
}

function writeText(
  out: SqlBuffer,
  from: Buffer,
  start: number,
  end: number,
  encoding: Encoding,
  setAside?: SetAside,
): void {
  const before = out.length;
  const long = setAside && end - start > SHORT_VALUE;
  const quoted = encoding === 'utf8' && !long;
  if (quoted && out.quoted(from, start, end)) return;
  const value = from.subarray(start, end);
  if (hasSurrogates(value, encoding)) {
    out.length = before;
    out.text(long ? setAside.surrogates(value, encoding) : surrogatesSql(value, encoding));
  } else if (!quoted) writeBytes(out, from, start, end, setAside);
}

function writeJson(out: SqlBuffer, document: Buffer, lostTypes: string, setAside?: SetAside): void {
  const json = (bytes: Buffer) => {
    if (setAside && bytes.length > SHORT_VALUE) out.text(`CONVERT(${setAside.bytes(bytes)} USING utf8mb4)`);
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
  readonly forms: Form[];

  constructor(columns: Column[]) {
    const readings = columns.map(reading);
    this.selected = readings.map(({ sql }) => sql);
    this.forms = readings.map(({ form }) => form);
    this.hasJson = this.forms.includes('json');
  }

  /** Writes a row's cells, or gives up and says so where one of them has to be set aside. */
  write(out: SqlBuffer, row: Buffer, start: number, setAside?: SetAside): boolean {
    const { forms } = this;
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
      else if (form === 'utf8' || form === 'utf32') writeText(out, row, from, end, form, setAside);
      else if (form !== 'unchecked' || isAscii(row.subarray(from, end))) writeBytes(out, row, from, end, setAside);
      else if (setAside) out.text(setAside.column(row.subarray(from, end)));
      else return false;
      at = end;
    }
    return true;
  }
}
