import { type Cell, Status, Type } from '../protocol/index.ts';
import type { Link } from './link.ts';

function literal(type: number | undefined, value: Cell | undefined, collation: string): string {
  if (!value) return 'NULL';
  if (type === Type.double) return /e/i.test(value.toString()) ? value.toString() : `${value.toString()}e0`;
  if (type === Type.longLong || type === Type.decimal) return value.toString();
  return `_${collation.split('_')[0]} X'${value.toString('hex')}' COLLATE \`${collation}\``;
}

/**
 * A client's session and user variables. They live on the link that it used last, and are read from there only when it
 * goes to another: their values are carried, not the statements, so `SET @t = NOW()` means the same everywhere.
 */
export class Variables {
  /** The link that has the newest values. */
  holder: Link | undefined;
  private readonly values = new Map<string, string>();
  private readonly changed = new Set<string>();

  /** `role` is the client's last SET ROLE. */
  constructor(public role = '') {}

  /** Whether the holder has values that exist nowhere else. */
  get unsaved(): boolean {
    return this.changed.size > 0;
  }

  mayHaveChanged(names: string[]): void {
    for (const name of names) this.changed.add(name);
  }

  async save(): Promise<void> {
    const { holder } = this;
    if (!holder || !this.unsaved) return;
    const names = [...this.changed];
    const reads = names.map((name) => `${name}, CAST(${name} AS BINARY), CAST(COLLATION(${name}) AS BINARY)`);
    const { columns, rows } = await holder.query(`SELECT ${reads.join(', ')} LIMIT 1`);
    names.forEach((name, index) => {
      const [, value, collation] = rows[0]?.slice(3 * index, 3 * index + 3) ?? [];
      const sql = literal(columns[3 * index]?.type, value, String(collation));
      this.values.set(name, sql);
      holder.variables.set(name, sql);
    });
    this.changed.clear();
  }

  async moveTo(link: Link): Promise<void> {
    // The client escapes its strings for the server that it heard from last.
    if ((link.status ^ (this.holder ?? link).status) & Status.noBackslashEscapes)
      this.changed.add('@@session.sql_mode');
    await this.save();
    if (link.role !== this.role) await link.run(this.role || 'SET ROLE DEFAULT');
    link.role = this.role;
    const stale = [...this.values].filter(([name, value]) => link.variables.get(name) !== value);
    if (stale.length > 0) await link.run(`SET ${stale.map(([name, value]) => `${name} = ${value}`).join(', ')}`);
    for (const [name, value] of stale) link.variables.set(name, value);
    this.holder = link;
  }
}
