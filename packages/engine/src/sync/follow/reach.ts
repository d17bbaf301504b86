import type { Session, TableName } from '@railswitch/mysql';

const BODIES = `
  SELECT LOWER(table_schema), LOWER(table_name), LOWER(view_definition) FROM information_schema.views
    WHERE table_schema <> 'sys'
  UNION ALL SELECT LOWER(routine_schema), LOWER(routine_name), LOWER(routine_definition) FROM information_schema.routines
    WHERE routine_schema <> 'sys'
  UNION ALL SELECT LOWER(trigger_schema), LOWER(event_object_table), LOWER(action_statement) FROM information_schema.triggers
    WHERE trigger_schema <> 'sys' AND trigger_name NOT LIKE '\\_rs\\_%'`;

/** The names through which a statement can write to some tables: their own, and views, routines and triggered tables. */
export class Reach {
  readonly readAt = Date.now();
  /** For each name, the databases in which it leads to the tables. All are in lower case. */
  private readonly names = new Map<string, Set<string>>();

  static async read(session: Session, tables: TableName[]): Promise<Reach> {
    const reach = new Reach();
    for (const { database, table } of tables) reach.add(database.toLowerCase(), table.toLowerCase());
    const bodies = new Set(await session.rows(BODIES));
    for (let size = -1; size !== bodies.size;) {
      size = bodies.size;
      for (const row of bodies) {
        const [database, name, body] = row;
        if (!body || !reach.isMentioned(body, database!)) continue;
        reach.add(database!, name!);
        bodies.delete(row);
      }
    }
    return reach;
  }

  private add(database: string, name: string): void {
    this.names.set(name, (this.names.get(name) ?? new Set<string>()).add(database));
  }

  /** Whether lower-case SQL, or its identifiers, can mean one of the names when run in `database`. */
  isMentioned(sql: string | string[], database: string): boolean {
    return [...this.names].some(
      ([name, databases]) =>
        sql.includes(name) && [...databases].some((each) => each === database.toLowerCase() || sql.includes(each)),
    );
  }
}
