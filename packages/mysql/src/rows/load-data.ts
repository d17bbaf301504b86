import type { Column, TableName } from '../catalog/table.ts';
import { isTransient } from '../connection/errors.ts';
import { cellEnd, integerSize, NULL_CELL } from '../connection/packets.ts';
import { quoteId, quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import type { RowCodec } from './row-codec.ts';
import { SqlBuffer } from './sql-buffer.ts';
import { hasSurrogates } from './surrogates.ts';

const [TAB, NEWLINE] = [0x09, 0x0a];
const NULL = Buffer.from('\\N');

/**
 * LOAD DATA did not store every row without a warning. It skips or alters what INSERT would refuse, so the transaction
 * must be rolled back.
 */
export class NotLoaded extends Error {}

/** These are read as numbers, which LOAD DATA would take for labels or bytes. */
const byNumber = ({ dataType }: Column) => dataType === 'enum' || dataType === 'set' || dataType === 'bit';
const isDigit = (code: number) => code >= 0x30 && code <= 0x39;

/** One table's unsent rows as lines for LOAD DATA LOCAL, which takes a fifth less time than INSERT. */
export class Lines {
  readonly #sql: string;
  readonly #byNumber: boolean[];
  readonly #bytes = new SqlBuffer();
  #rows = 0;

  constructor(table: TableName, columns: Column[]) {
    this.#byNumber = columns.map(byNumber);
    const fields = columns.map((column, at) => (byNumber(column) ? `@_rs_${at}` : quoteId(column.name)));
    const casts = columns.flatMap((column, at) =>
      byNumber(column) ? `${quoteId(column.name)} = CAST(${fields[at]} AS UNSIGNED)` : [],
    );
    this.#sql = `LOAD DATA LOCAL INFILE 'rows' INTO TABLE ${quoteTable(table)} CHARACTER SET binary
      (${fields.join()})${casts.length > 0 ? ` SET ${casts.join()}` : ''}`;
  }

  /** Gives the length of the row's line, or 0 if one of its cells needs SQL. */
  add({ forms }: RowCodec, row: Buffer, start: number): number {
    const out = this.#bytes;
    const before = out.length;
    for (let index = 0, at = start; index < forms.length; index++) {
      const form = forms[index];
      const from = at + integerSize(row, at);
      const end = cellEnd(row, at);
      let plain = true;
      if (row[at] === NULL_CELL) out.raw(NULL);
      else if (out.field(row, from, end)) plain = !this.#byNumber[index] || isDigit(row[from]!);
      else if (form === 'utf8' || form === 'utf32') plain = !hasSurrogates(row.subarray(from, end), form);
      else plain = form !== 'unchecked';
      if (!plain) {
        out.length = before;
        return 0;
      }
      out.byte(index + 1 < forms.length ? TAB : NEWLINE);
      at = end;
    }
    if (out.length > before) this.#rows++;
    return out.length - before;
  }

  /** Hands the rows over as a command, if there are any. */
  take(): ((session: Session) => Promise<void>) | null {
    const [rows, bytes] = [this.#rows, this.#bytes.take()];
    this.#rows = 0;
    if (rows === 0) return null;
    return async ({ wire }) => {
      const { affectedRows, warnings } = await wire.load(this.#sql, bytes).catch((error: Error) => {
        throw isTransient(error) || wire.closedBy ? error : new NotLoaded(error.message);
      });
      if (affectedRows !== rows || warnings > 0)
        throw new NotLoaded(`it stored ${affectedRows} of ${rows} rows, with ${warnings} warnings`);
    };
  }
}
