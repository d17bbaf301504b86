export const Capability = {
  longPassword: 1 << 0,
  foundRows: 1 << 1,
  longFlag: 1 << 2,
  connectWithDatabase: 1 << 3,
  localFiles: 1 << 7,
  ignoreSpace: 1 << 8,
  protocol41: 1 << 9,
  interactive: 1 << 10,
  tls: 1 << 11,
  transactions: 1 << 13,
  secureConnection: 1 << 15,
  multiStatements: 1 << 16,
  multiResults: 1 << 17,
  preparedMultiResults: 1 << 18,
  pluginAuth: 1 << 19,
  connectAttributes: 1 << 20,
  longAuthData: 1 << 21,
} as const;

export const Status = {
  inTransaction: 1 << 0,
  autocommit: 1 << 1,
  moreResults: 1 << 3,
  cursorExists: 1 << 6,
  noBackslashEscapes: 1 << 9,
} as const;

export const Command = {
  quit: 0x01,
  initDatabase: 0x02,
  query: 0x03,
  fieldList: 0x04,
  statistics: 0x09,
  processKill: 0x0c,
  ping: 0x0e,
  changeUser: 0x11,
  prepare: 0x16,
  execute: 0x17,
  longData: 0x18,
  closeStatement: 0x19,
  resetStatement: 0x1a,
  setOption: 0x1b,
  fetch: 0x1c,
  resetConnection: 0x1f,
} as const;

/** The first byte of a packet from a server. */
export const Header = { ok: 0x00, moreAuth: 0x01, localFile: 0xfb, eof: 0xfe, error: 0xff } as const;

export const Type = {
  tiny: 1,
  short: 2,
  long: 3,
  float: 4,
  double: 5,
  null: 6,
  longLong: 8,
  int24: 9,
  year: 13,
  varchar: 15,
  decimal: 246,
  tinyBlob: 249,
  blob: 252,
  varString: 253,
  string: 254,
} as const;

/** A payload of this length goes on in the next packet. */
export const fullPacket = 0xff_ff_ff;
