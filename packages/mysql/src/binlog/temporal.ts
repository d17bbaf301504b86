const pad = (value: number, width = 2) => String(value).padStart(width, '0');
const div = (a: number, b: number) => Math.floor(a / b);

const dateText = (year: number, month: number, day: number) => `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
const clockText = (packed: number) => `${pad(packed >> 12)}:${pad((packed >> 6) & 63)}:${pad(packed & 63)}`;

/** Fractions of a second take one byte for every two digits. */
export const fractionBytes = (digits: number) => (digits + 1) >> 1;

const fractionText = (value: number, digits: number) =>
  digits === 0 ? '' : `.${pad(value, 2 * fractionBytes(digits)).slice(0, digits)}`;

const fractionAt = (bytes: Buffer, at: number, digits: number) =>
  digits === 0 ? '' : fractionText(bytes.readUIntBE(at, fractionBytes(digits)), digits);

export function dateLiteral(bytes: Buffer, at: number): string {
  const packed = bytes.readUIntLE(at, 3);
  return `'${dateText(packed >> 9, (packed >> 5) & 15, packed & 31)}'`;
}

export function datetimeLiteral(bytes: Buffer, at: number, digits: number): string {
  const packed = bytes.readUIntBE(at, 5) - 2 ** 39;
  const days = div(packed, 2 ** 17);
  const date = dateText(div(days >> 5, 13), (days >> 5) % 13, days & 31);
  return `'${date} ${clockText(packed % 2 ** 17)}${fractionAt(bytes, at + 5, digits)}'`;
}

/** Only whole seconds since 1970 go through the calendar, which gives them back exactly and in UTC. */
export function timestampLiteral(bytes: Buffer, at: number, digits: number): string {
  const seconds = bytes.readUInt32BE(at);
  const moment = seconds === 0 ? '0000-00-00T00:00:00' : new Date(seconds * 1000).toISOString();
  return `'${moment.slice(0, 10)} ${moment.slice(11, 19)}${fractionAt(bytes, at + 4, digits)}'`;
}

/** The clock and its fraction form one signed number, stored with an offset. */
export function timeLiteral(bytes: Buffer, at: number, digits: number): string {
  const scale = 256 ** fractionBytes(digits);
  const signed = bytes.readUIntBE(at, 3 + fractionBytes(digits)) - 2 ** 23 * scale;
  const size = Math.abs(signed);
  return `'${signed < 0 ? '-' : ''}${clockText(div(size, scale))}${fractionText(size % scale, digits)}'`;
}
