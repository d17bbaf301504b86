import { Problem } from '@railswitch/contract';

interface Shorthand {
  form: string;
  pattern: RegExp;
  build: (parts: Record<string, string | undefined>) => object;
}

const shard: Shorthand = {
  form: '[RANGE=]PRIMARY/DATABASE[+replica:SERVER][+rdonly:SERVER]',
  pattern: /^(?:(?<range>[^=/]+)=)?(?<primary>[^/]+)\/(?<database>.+?)(?<readers>(?:\+(?:replica|rdonly):[^+]+)*)$/i,
  build({ range = '-', primary, database, readers = '' }) {
    const serving = (role: string) =>
      [...readers.matchAll(new RegExp(`\\+${role}:([^+]+)`, 'gi'))].map((match) => match[1]);
    return { range, primary, database, replica: serving('replica'), rdonly: serving('rdonly') };
  },
};

const shardKey = ({ column, fn = 'hash' }: Record<string, string | undefined>) => ({
  column,
  function: fn.trim().toLowerCase(),
});

/** Short forms of the fields that would otherwise have to be typed as JSON. */
export const shorthands: Record<string, Shorthand | undefined> = {
  shards: shard,
  targetShards: shard,
  shardKey: { form: 'COLUMN[:FUNCTION]', pattern: /^(?<column>[^:]+)(?::(?<fn>.+))?$/, build: shardKey },
  shardKeys: {
    form: 'TABLE=COLUMN[:FUNCTION]',
    pattern: /^(?<table>[^=]+)=(?<column>[^:]+)(?::(?<fn>.+))?$/,
    build: ({ table = '', ...key }) => ({ [table.trim()]: shardKey(key) }),
  },
  cutOverWindow: {
    form: 'HH:MM-HH:MM[@TIME-ZONE]',
    pattern: /^(?<from>[\d: ]+)-(?<to>[\d: ]+)(?:@\s*(?<timeZone>.+))?$/,
    build: (parts) => ({ ...parts }),
  },
};

export function expand({ form, pattern, build }: Shorthand, text: string): object {
  const parts = pattern.exec(text)?.groups;
  if (!parts) throw new Problem('bad-request', `"${text}" is not of the form ${form}.`);
  return build(parts);
}
