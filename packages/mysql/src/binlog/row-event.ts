import type { Operation, RowChange, Watch } from './change.ts';
import { Cursor } from './cursor.ts';
import type { Gtid } from './gtid-set.ts';
import type { Key } from './key.ts';
import type { Layout, TableMap } from './table-map.ts';

export interface RowFormat {
  operation: Operation;
  hasExtraData: boolean;
  /** After images may hold changes to JSON documents in place of the documents. */
  hasJsonDiffs?: true;
}

type Parts = (string | undefined)[];

const bitmapSize = (bits: number) => (bits + 7) >> 3;
const isSet = (bytes: Buffer, bitmap: number, bit: number) => (bytes[bitmap + (bit >> 3)]! >> (bit & 7)) & 1;

/** The columns in an event's images. Any session may log fewer than all, so each event is asked. */
function readPresent(event: Cursor, layout: Layout): Layout {
  const bitmap = event.skip(bitmapSize(layout.length));
  return layout.filter((_, i) => isSet(event.bytes, bitmap, i));
}

/** Steps over one image, and writes the watched columns that it holds into `parts`. */
function readImage(event: Cursor, present: Layout, parts: Parts): Parts {
  const nulls = event.skip(bitmapSize(present.length));
  for (let i = 0; i < present.length; i++) {
    const field = present[i]!;
    if (isSet(event.bytes, nulls, i)) {
      if (field.slot >= 0) parts[field.slot] = 'NULL';
    } else {
      const start = event.skip(field.prefixed ? event.uint(field.size) : field.size);
      if (field.slot >= 0) parts[field.slot] = field.literal?.(event.bytes, start, event.at);
    }
  }
  return parts;
}

/** A diff has a length before it, as a whole document has, so only the bitmap that marks the diffs needs skipping. */
function skipDiffMarks(event: Cursor, { table }: Watch): void {
  if (event.packed() & 1) event.skip(bitmapSize(table.columns.filter(({ dataType }) => dataType === 'json').length));
}

/** What one row event means to one watch. `body` starts after the table id and flags, and is left where it is. */
export function readRowEvent(body: Cursor, format: RowFormat, map: TableMap, watch: Watch, gtid: Gtid): RowChange[] {
  const { operation } = format;
  const layout = map.layoutFor(watch);
  if (!layout) return [{ type: 'unreadable', gtid, watch }];
  if (watch.columns.length === 0) return [{ type: 'keys', gtid, watch, operation, keys: [''] }];

  const event = new Cursor(body.bytes, body.at, body.end);
  if (format.hasExtraData) event.skip(event.uint(2) - 2);
  if (event.packed() !== layout.length) throw new Error('a row event does not fit its table map');
  const inFirst = readPresent(event, layout);
  const inSecond = operation === 'update' ? readPresent(event, layout) : null;

  const keys: Key[] = [];
  const partial: Parts[] = [];
  const collect = (parts: Parts) => {
    if (parts.includes(undefined)) partial.push(parts);
    else keys.push(parts.length === 1 ? parts[0]! : parts.join(','));
  };
  const unknown: Parts = watch.columns.map(() => undefined);
  // An insert of nothing but defaults can have an image of no bytes, so the first row is read without asking.
  do {
    const start = event.at;
    const first = readImage(event, inFirst, unknown.slice());
    if (inSecond) {
      if (format.hasJsonDiffs) skipDiffMarks(event, watch);
      const second = readImage(event, inSecond, first.slice());
      const changed = second.some((part, i) => part !== first[i]);
      if (changed || !watch.onlyWhenChanged) collect(first);
      if (changed) collect(second);
    } else collect(first);
    if (event.at === start && start < event.end) throw new Error('a row event has bytes but no columns');
  } while (event.at < event.end);

  const changes: RowChange[] = keys.length > 0 ? [{ type: 'keys', gtid, watch, operation, keys }] : [];
  if (partial.length > 0) changes.push({ type: 'partial', gtid, watch, operation, keys: partial });
  return changes;
}
