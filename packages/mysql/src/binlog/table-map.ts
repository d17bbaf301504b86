import { tableKey } from '../catalog/table-id.ts';
import type { Watch } from './change.ts';
import { Cursor } from './cursor.ts';
import { type Field, readField } from './field.ts';

/** A table's columns as one watch sees them. `slot` is a column's place in the key, or -1. */
export type Layout = (Field & { slot: number })[];

/** The name and layout that the log gives to a table id. The layout is parsed only for tables that are watched. */
export class TableMap {
  readonly key: string;
  readonly #body: Buffer;
  readonly #columnsAt: number;
  readonly #layouts = new WeakMap<Watch, Layout | null>();

  constructor(event: Cursor, foldCase: boolean) {
    this.#body = Buffer.from(event.take(event.end - event.at));
    const body = new Cursor(this.#body, 0, this.#body.length);
    const name = () => body.text(body.packed() + 1).slice(0, -1);
    this.key = tableKey({ database: name(), table: name() }, foldCase);
    this.#columnsAt = body.at;
  }

  /** Ids are reused after a restart, so an id alone does not say that the table is the same. */
  isRepeatedBy(event: Cursor): boolean {
    return event.end - event.at === this.#body.length && event.startsWith(this.#body);
  }

  /** Null when the log's columns are not those of the watched table. */
  layoutFor(watch: Watch): Layout | null {
    let layout = this.#layouts.get(watch);
    if (layout === undefined) this.#layouts.set(watch, (layout = this.#parse(watch)));
    return layout;
  }

  #parse({ table, columns }: Watch): Layout | null {
    const body = new Cursor(this.#body, this.#columnsAt, this.#body.length);
    const codes = body.take(body.packed());
    if (codes.length !== table.columns.length) return null;
    const metadata = new Cursor(this.#body, body.skip(body.packed()), body.at);
    const layout: Layout = [];
    for (const column of table.columns) {
      const field = readField(codes[column.position]!, metadata, column);
      const slot = columns.findIndex(({ position }) => position === column.position);
      if (!field || (slot >= 0 && !field.literal)) return null;
      layout.push({ size: field.size, prefixed: field.prefixed, literal: field.literal, slot });
    }
    return layout;
  }
}
