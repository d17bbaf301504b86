import type { Link } from '../backend/index.ts';
import { type Bindings, Command, int, textCommand } from '../protocol/index.ts';
import type { Statement, Template } from '../sql/index.ts';
import type { Target } from '../topology/index.ts';

interface Copy {
  sql: string;
  id: number;
}

export const statementCommand = (command: number, id: number) => Buffer.concat([Buffer.of(command), int(id, 4)]);

/** A client's prepared statement. It is prepared anew wherever it has to run, so it outlives any switch. */
export class Prepared {
  readonly bindings: Bindings = { count: 0, types: undefined, longData: new Map() };
  /** Where it ran last, and so may have a cursor open. */
  last: { link: Link; id: number } | undefined;
  /** By link and database: a server ties a statement to the database that it was prepared in. */
  private readonly copies = new Map<Link, Map<string | undefined, Copy>>();

  constructor(
    readonly statement: Statement,
    readonly template: Template,
    /** The client's default database when it prepared the statement. */
    readonly target: Target | undefined,
  ) {}

  idOn(link: Link, sql: string): number | undefined {
    const copy = this.copies.get(link)?.get(link.database);
    return copy?.sql === sql ? copy.id : undefined;
  }

  /** Gives the server's id for the statement, and its description. */
  async prepareOn(link: Link, sql: string): Promise<{ id: number; description: Buffer[] }> {
    const description = await link.command(textCommand(Command.prepare, sql), 'prepared');
    const id = description[0]?.readUInt32LE(1) ?? 0;
    for (const known of this.copies.keys()) if (known.closed) this.copies.delete(known);
    const copies = this.copies.get(link) ?? new Map<string | undefined, Copy>();
    const outdated = copies.get(link.database);
    if (outdated) link.post(statementCommand(Command.closeStatement, outdated.id));
    this.copies.set(link, copies.set(link.database, { sql, id }));
    return { id, description };
  }

  close(): void {
    for (const [link, copies] of this.copies) {
      for (const { id } of copies.values()) link.post(statementCommand(Command.closeStatement, id));
    }
  }
}
