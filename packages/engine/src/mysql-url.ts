import { Problem, type Tls } from '@railswitch/contract';

export interface MysqlUrl {
  host: string;
  port: number;
  user: string;
  /** Undefined where the URL has none, which is not the same as an empty one. */
  password: string | undefined;
  database: string | undefined;
  tls: Tls | undefined;
  caFile: string | undefined;
}

const tlsModes = new Map<string, Tls>([
  ...['off', 'disabled', 'false'].map((word) => [word, 'off'] as const),
  ...['required', 'preferred', 'true', 'skip_verify'].map((word) => [word, 'required'] as const),
  ...['verify', 'verify_ca', 'verify_identity'].map((word) => [word, 'verify'] as const),
]);

/** No message repeats any part of the URL: in a mistyped one, any part may be the password. */
const refuse = (cause: string) =>
  new Problem('bad-request', `The MySQL URL ${cause}. Write it as mysql://user:password@host:port.`);

/** Text that is not valid percent-encoding, such as "100%", was typed as it is meant. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Reads a connection URL as people type it: with or without its scheme, quotes and spaces around it, and a password
 * whose @, :, /, ? or # is not escaped, which the standard URL parser would cut short.
 */
export function parseMysqlUrl(text: string, defaultUser = ''): MysqlUrl {
  const unquoted = text.trim().replace(/^(["'])(.*)\1$/s, '$2');
  const [prefix = '', scheme = 'mysql'] = /^(?:jdbc:)?([a-z][\w+.-]*):\/\//i.exec(unquoted) ?? [];
  if (!/^mysql2?(\+\w+)?$/i.test(scheme)) throw refuse('does not start with mysql://');
  const rest = unquoted.slice(prefix.length);

  const at = rest.lastIndexOf('@');
  const [user = '', ...password] = rest.slice(0, Math.max(at, 0)).split(':');
  if (!user && !defaultUser) throw refuse('names no user');

  const address = /^(?:\[([\da-f:.]+)\]|([\w.-]{1,253}))(?::(\d+))?(?:\/([^/?]*)\/?)?(?:\?(.*))?$/i.exec(
    rest.slice(at + 1),
  );
  const host = address?.[1] ?? address?.[2];
  if (!address || !host) throw refuse('has no valid host and port after its @');
  const port = Number(address[3] ?? 3306);
  if (port < 1 || port > 65_535) throw refuse('has a port outside 1 to 65535');
  if (user.length > 255 || host.length > 253) throw refuse('has a user or host that is too long');

  const options = new Map(
    [...new URLSearchParams(address[5])].map(([name, value]) => [name.toLowerCase().replace(/[-_]/g, ''), value]),
  );
  const mode = options.get('sslmode') ?? options.get('tls');
  const tls = mode === undefined ? undefined : tlsModes.get(mode.toLowerCase().replace('-', '_'));
  if (mode !== undefined && !tls) throw refuse('has an ssl-mode other than DISABLED, REQUIRED or VERIFY_IDENTITY');

  return {
    host: host.toLowerCase(),
    port,
    user: decode(user) || defaultUser,
    password: password.length > 0 ? decode(password.join(':')) : undefined,
    database: address[4] ? decode(address[4]) : undefined,
    tls,
    caFile: options.get('sslca'),
  };
}
