export { fromWire, int, Reader, terminated, textCommand, toWire } from './bytes.ts';
export { Capability, Command, Header, Status, Type } from './constants.ts';
export { Deframer, frame } from './framing.ts';
export * from './handshake.ts';
export * from './parameters.ts';
export { type Expected, Response } from './response.ts';
export {
  type Cell,
  type Column,
  eof,
  isEof,
  ok,
  parseColumn,
  parseOk,
  parseRow,
  renameColumn,
  resultHead,
  row,
  textColumn,
} from './results.ts';
export * from './scramble.ts';
export * from './sql-error.ts';
export * from './wire.ts';
