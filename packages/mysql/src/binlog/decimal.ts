/** A DECIMAL is stored in groups of nine digits, with a shorter group at each end. */
const groupBytes = (digits: number) => (digits === 9 ? 4 : (digits + 1) >> 1);

function groupsOf(precision: number, scale: number): number[] {
  const full = (digits: number) => Array.from({ length: Math.floor(digits / 9) }, () => 9);
  const whole = precision - scale;
  return [whole % 9, ...full(whole), ...full(scale), scale % 9].filter((digits) => digits > 0);
}

export function decimalFormat(precision: number, scale: number) {
  const groups = groupsOf(precision, scale);
  return {
    size: groups.reduce((sum, digits) => sum + groupBytes(digits), 0),
    literal(this: void, bytes: Buffer, start: number): string {
      // The first bit is set in positive numbers, and negative ones have all their bits inverted.
      const inversion = bytes[start]! & 0x80 ? 0 : 0xff;
      let [text, at] = ['', start];
      for (const digits of groups) {
        let group = 0;
        for (const end = at + groupBytes(digits); at < end; at++) {
          group = group * 256 + (bytes[at]! ^ inversion ^ (at === start ? 0x80 : 0));
        }
        text += String(group).padStart(digits, '0');
      }
      const whole = text.slice(0, precision - scale).replace(/^0+/, '') || '0';
      return `${inversion ? '-' : ''}${whole}${scale > 0 ? `.${text.slice(-scale)}` : ''}`;
    },
  };
}
