import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

const types = {
  name: { mysql: 'varchar(255)', sqlite: 'text' },
  text: { mysql: 'longtext', sqlite: 'text' },
  integer: { mysql: 'bigint', sqlite: 'integer' },
  real: { mysql: 'double', sqlite: 'real' },
};
type Type = keyof typeof types;

/** `key` is a name that is the primary key, `serial` a counter that is, and a question mark allows NULL. */
type Column = 'key' | 'serial' | Type | `${Type}?`;

export type Engine = 'mysql' | 'sqlite';

function constrain(builder: ColumnDefinitionBuilder, column: Column): ColumnDefinitionBuilder {
  if (column === 'serial') return builder.primaryKey().autoIncrement();
  if (column === 'key') return builder.notNull().primaryKey();
  return column.endsWith('?') ? builder : builder.notNull();
}

const typeOf = (column: Column) =>
  types[column === 'key' ? 'name' : column === 'serial' ? 'integer' : (column.replace('?', '') as Type)];

/**
 * Makes a table and its indexes in one repeatable statement, since MySQL cannot roll half a migration back.
 * The indexes are unique because that is the only kind that both engines take inside CREATE TABLE.
 */
export function tableBuilder(db: Kysely<unknown>, engine: Engine) {
  return async (name: string, columns: Record<string, Column>, ...uniques: string[][]): Promise<void> => {
    let table: CreateTableBuilder<string, string> = db.schema.createTable(name).ifNotExists();
    for (const [field, column] of Object.entries(columns)) {
      table = table.addColumn(field, sql.raw(typeOf(column)[engine]), (builder) => constrain(builder, column));
    }
    for (const fields of uniques) table = table.addUniqueConstraint(`${name}_${fields.join('_')}`, fields);
    // This collation compares as SQLite does: by bytes, trailing spaces included.
    if (engine === 'mysql') table = table.modifyEnd(sql`engine=InnoDB charset=utf8mb4 collate=utf8mb4_0900_bin`);
    await table.execute();
  };
}
