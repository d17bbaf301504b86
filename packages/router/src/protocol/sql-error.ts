/** MySQL's numbers and states for the errors that the router raises or acts on. */
const kinds = {
  tooManyConnections: [1040, '08004'],
  badHandshake: [1043, '08S01'],
  databaseDenied: [1044, '42000'],
  accessDenied: [1045, '28000'],
  noDatabase: [1046, '3D000'],
  unknownCommand: [1047, '08S01'],
  unknownDatabase: [1049, '42000'],
  duplicate: [1062, '23000'],
  syntax: [1064, '42000'],
  noSuchThread: [1094, 'HY000'],
  notOwner: [1095, 'HY000'],
  internal: [1105, 'HY000'],
  packetTooLarge: [1153, '08S01'],
  wrongArguments: [1210, 'HY000'],
  restartTransaction: [1213, '40001'],
  unsupported: [1235, '42000'],
  unknownStatement: [1243, 'HY000'],
  fenced: [1290, 'HY000'],
  interrupted: [1317, '70100'],
  noCursor: [1421, 'HY000'],
  unreachable: [1429, 'HY000'],
  tooManyStatements: [1461, '42000'],
  readOnly: [1792, '25006'],
  malformedPacket: [1835, 'HY000'],
  tlsRequired: [3159, 'HY000'],
} as const;
type Kind = keyof typeof kinds;

/** An error packet, from a server or of the router's own. */
export class SqlError extends Error {
  constructor(readonly payload: Buffer) {
    super(payload.toString('utf8', payload[3] === 0x23 ? 9 : 3));
  }

  static of(kind: Kind, message: string): SqlError {
    const [errno, state] = kinds[kind];
    const text = Buffer.from(`#${state}${message}`).subarray(0, 512);
    return new SqlError(Buffer.concat([Buffer.of(0xff, errno & 0xff, errno >> 8), text]));
  }

  static is(error: unknown, ...wanted: Kind[]): error is SqlError & { readonly matched: true } {
    return error instanceof SqlError && wanted.some((kind) => kinds[kind][0] === error.errno);
  }

  /** In place of a greeting, an error has no SQL state. */
  get beforeGreeting(): Buffer {
    return Buffer.concat([this.payload.subarray(0, 3), Buffer.from(this.message)]);
  }

  get errno(): number {
    return this.payload.length < 3 ? 0 : this.payload.readUInt16LE(1);
  }
}

/** A statement that the router could not answer as one MySQL server would. */
export const refusal = (reason: string) => SqlError.of('unsupported', `Railswitch refuses this statement: ${reason}`);

export const malformed = () => SqlError.of('malformedPacket', 'Malformed communication packet.');
