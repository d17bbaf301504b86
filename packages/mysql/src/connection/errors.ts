/** An error that MySQL reported, or one of its client's errors (2003, 2013) for a connection that failed. */
export class MysqlError extends Error {
  override readonly name = 'MysqlError';
  readonly errno: number;

  constructor(number: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.errno = number;
  }
}

export const CANNOT_CONNECT = 2003;
export const CONNECTION_LOST = 2013;

const TRANSIENT = new Set([
  1040, // too many connections
  1043, // bad handshake
  1053, // shutdown in progress
  1135, // cannot create a thread
  1152, // connection aborted
  1158, // network read error
  1159, // network read timeout
  1160, // network write error
  1161, // network write timeout
  1203, // too many connections of this user
  1205, // lock wait timeout
  1213, // deadlock
  1226, // a user's resource limit
  1317, // query killed
  1412, // table definition changed since the snapshot
  1461, // too many prepared statements
  1637, // too many open transactions
  3032, // offline mode
  3101, // rolled back by group replication
  3169, // session killed
  4031, // disconnected for inactivity
  CANNOT_CONNECT,
  CONNECTION_LOST,
]);

/** MySQL's number for an error or for its cause. */
export function errno(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  // Node's own errors have negative numbers.
  if ('errno' in error && typeof error.errno === 'number' && error.errno > 0) return error.errno;
  return errno(error.cause);
}

/** Whether the same work may succeed later, perhaps on a new session. */
export function isTransient(error: unknown): boolean {
  return TRANSIENT.has(errno(error) ?? 0);
}
