interface Rules {
  /** Whether `_` and `%` in a database's name are wildcards, as they are unless `partial_revokes` is on. */
  wildcards: boolean;
  foldCase: boolean;
}

interface Line {
  revoked: boolean;
  privileges: Set<string>;
  /** Null for `*.*`. */
  databases: RegExp | null;
}

function databasePattern(name: string, { wildcards, foldCase }: Rules): RegExp {
  const source = name.replaceAll(/\\?[^]/gu, (token) => {
    if (wildcards && token === '%') return '.*';
    if (wildcards && token === '_') return '.';
    return (wildcards ? token.replace(/^\\/, '') : token).replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  });
  return new RegExp(`^${source}$`, foldCase ? 'isu' : 'su');
}

/** What SHOW GRANTS says, which takes in the active roles. Grants on single tables are of no use to us. */
export class Grants {
  private readonly lines: Line[];

  constructor(lines: string[], rules: Rules) {
    this.lines = lines.flatMap((line) => {
      const [, verb, list, name] =
        /^(GRANT|REVOKE) ([A-Z_, ]+) ON (?:\*|`((?:[^`]|``)+)`)\.\* (?:TO|FROM) /.exec(line) ?? [];
      if (!list) return [];
      const databases = name === undefined ? null : databasePattern(name.replaceAll('``', '`'), rules);
      return [{ revoked: verb === 'REVOKE', privileges: new Set(list.split(/, ?/)), databases }];
    });
  }

  /** Whether the privilege is held on the database or, with none named, globally. */
  has(privilege: string, database?: string): boolean {
    // Dynamic privileges have an underscore, and are always listed by name.
    const listed = ({ privileges }: Line) =>
      privileges.has(privilege) || (privileges.has('ALL PRIVILEGES') && !privilege.includes('_'));
    const lines = this.lines.filter(listed);
    const own = lines.filter(({ databases }) => database !== undefined && databases?.test(database));
    return own.length > 0 ? own.some(({ revoked }) => !revoked) : lines.some(({ databases }) => databases === null);
  }
}
