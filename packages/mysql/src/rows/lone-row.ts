import { Problem } from '@railswitch/contract';
import type { RowCodec, SetAside } from './row-codec.ts';
import { SqlBuffer } from './sql-buffer.ts';

function tooLarge(bytes: number, maxAllowedPacket: number): Problem {
  return new Problem(
    'rows-rejected',
    `A row needs ${bytes} bytes in one piece, but the target's max_allowed_packet is ${maxAllowedPacket}. Raise it there.`,
  );
}

/**
 * The commands that insert a row which fits no batch. Its long values go into user variables piece by piece, so each
 * may be as long as max_allowed_packet, however many there are. Bytes that MySQL takes only from a column come from one.
 */
export function loneRowCommands(
  insert: string,
  codec: RowCodec,
  row: Buffer,
  start: number,
  maxAllowedPacket: number,
): Buffer[] {
  const commands: Buffer[] = [];
  const variables: string[] = [];
  const columns: string[] = [];
  // Escaping may double a piece.
  const pieceBytes = Math.floor(maxAllowedPacket * 0.4);
  const setAside: SetAside = (value, as) => {
    if (value.length > maxAllowedPacket) throw tooLarge(value.length, maxAllowedPacket);
    const variable = `@_rs_value_${variables.length}`;
    variables.push(variable);
    for (let at = 0; at < value.length; at += pieceBytes) {
      const piece = new SqlBuffer();
      piece.text(`SET ${variable} = CONCAT(${at > 0 ? `${variable}, ` : ''}`);
      piece.binary(value, at, Math.min(value.length, at + pieceBytes));
      piece.text(')');
      commands.push(piece.take());
    }
    if (as === 'column') columns.push(`${variable} AS ${variable.slice(1)}`);
    return as === 'column' ? variable.slice(1) : variable;
  };
  const last = new SqlBuffer();
  last.text(`${insert} SELECT `);
  codec.write(last, row, start, setAside);
  if (columns.length > 0) last.text(` FROM (SELECT ${columns.join()}) AS given`);
  for (const variable of variables) last.text(`;SET ${variable} = NULL`);
  if (last.length >= maxAllowedPacket - 1) throw tooLarge(last.length, maxAllowedPacket);
  return [...commands, last.take()];
}
