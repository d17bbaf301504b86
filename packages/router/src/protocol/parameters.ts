import { Reader } from './bytes.ts';
import { Command, Type } from './constants.ts';
import { bitmapBytes, type Cell, isNullAt, readBinary, setNullAt, writeBinary } from './results.ts';
import { SqlError } from './sql-error.ts';

export interface Parameter {
  /** The type, with 0x8000 for unsigned. */
  type: number;
  value: Cell;
}

/** What a client has told of a prepared statement's parameters before it executes it. */
export interface Bindings {
  count: number;
  /** Clients send the types once, but each server needs them. */
  types: number[] | undefined;
  longData: Map<number, Buffer[]>;
}

export interface Execution {
  cursor: number;
  parameters: Parameter[];
}

/** Where an execution's bitmap of NULLs starts: after the command, the id, the cursor type and the iteration count. */
const nullsAt = 10;

export function parseExecute(payload: Buffer, bindings: Bindings): Execution {
  const reader = new Reader(payload, 5);
  const cursor = reader.int(1) & 0x07;
  reader.skip(4);
  if (bindings.count === 0) return { cursor, parameters: [] };
  reader.skip(bitmapBytes(bindings.count));
  if (reader.int(1) !== 0) {
    const types = [];
    while (types.length < bindings.count) types.push(reader.int(2));
    bindings.types = types;
  }
  if (!bindings.types) throw SqlError.of('wrongArguments', 'Incorrect arguments to EXECUTE: no types were bound');
  const parameters = bindings.types.map((type, index) => {
    const parts = bindings.longData.get(index);
    if (parts) return { type, value: Buffer.concat(parts) };
    return { type, value: isNullAt(payload, 8 * nullsAt + index) ? null : readBinary(reader, type & 0xff) };
  });
  return { cursor, parameters };
}

export function execute(id: number, { cursor, parameters }: Execution): Buffer {
  const values = parameters.map(({ type, value }) => value && writeBinary(value, type & 0xff));
  const typesAt = parameters.length === 0 ? nullsAt : nullsAt + bitmapBytes(parameters.length) + 1;
  let at = typesAt + 2 * parameters.length;
  const payload = Buffer.allocUnsafe(values.reduce((size, value) => size + (value?.length ?? 0), at));
  payload[0] = Command.execute;
  payload.writeUInt32LE(id, 1);
  payload[5] = cursor;
  payload.writeUInt32LE(1, 6);
  if (parameters.length === 0) return payload;
  for (let byte = nullsAt; byte < typesAt; byte++) payload[byte] = 0;
  payload[typesAt - 1] = 1;
  parameters.forEach(({ type }, index) => {
    payload.writeUInt16LE(type, typesAt + 2 * index);
    const value = values[index];
    if (!value) return setNullAt(payload, 8 * nullsAt + index);
    payload.set(value, at);
    at += value.length;
  });
  return payload;
}

/** A value that a statement gives, as far as routing needs to know it. */
export type Value =
  | { kind: 'integer'; value: bigint }
  // Beside an integer column a hexadecimal literal is a number, not digits.
  | { kind: 'text' | 'bytes'; value: Buffer; hexadecimal?: true }
  | { kind: 'null' | 'unknown' };

export function parameterValue({ type: flagged, value }: Parameter): Value {
  const type = flagged & 0xff;
  const unsigned = flagged >= 0x8000;
  if (value === null || type === Type.null) return { kind: 'null' };
  if (type === Type.varchar || type === Type.varString || type === Type.string) return { kind: 'text', value };
  if (type >= Type.tinyBlob && type <= Type.blob) return { kind: 'bytes', value };
  if (type === Type.decimal && /^-?\d{1,20}$/.test(value.toString()))
    return { kind: 'integer', value: BigInt(value.toString()) };
  if (type === Type.longLong && value.length === 8) {
    return { kind: 'integer', value: unsigned ? value.readBigUInt64LE() : value.readBigInt64LE() };
  }
  if ((type === Type.tiny || type === Type.short || type === Type.long) && value.length > 0 && value.length <= 4) {
    return {
      kind: 'integer',
      value: BigInt(unsigned ? value.readUIntLE(0, value.length) : value.readIntLE(0, value.length)),
    };
  }
  // JavaScript clients send every number as a double.
  if (type === Type.double && value.length === 8 && Number.isSafeInteger(value.readDoubleLE())) {
    return { kind: 'integer', value: BigInt(value.readDoubleLE()) };
  }
  return { kind: 'unknown' };
}
