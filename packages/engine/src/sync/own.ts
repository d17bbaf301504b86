const mark = (id: string) => `/* railswitch:${id} */`;

/** Marks DDL as a workflow's own. The mark reaches the binlog, where streams tell it from a user's DDL. */
export const own = (id: string, sql: string): string => `${mark(id)} ${sql}`;

/** The id of the workflow that ran a logged statement, if one did. */
export const ownerOf = (sql: string): string | undefined => /^\/\* railswitch:([0-9a-f]+) \*\//.exec(sql)?.[1];
