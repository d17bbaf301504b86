import { Problem } from '@railswitch/contract';
import type { RowCodec, SetAside } from './row-codec.ts';
import { SqlBuffer } from './sql-buffer.ts';
import { piecesOf, surrogatesSql } from './surrogates.ts';

/** More than the bytes of SQL that one byte of a value with surrogates can take. */
const SPELLING_GROWTH = 20;

function tooLarge(bytes: number, maxAllowedPacket: number): Problem {
  return new Problem(
    'rows-rejected',
    `A row needs ${bytes} bytes in one piece, but the target's max_allowed_packet is ${maxAllowedPacket}. Raise it there.`,
  );
}

/**
 * The commands that insert a row which fits no batch. Its long values go into user variables piece by piece, so each
 * may be as long as max_allowed_packet, however many there are.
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
  const declare = ({ length }: Buffer) => {
    if (length > maxAllowedPacket) throw tooLarge(length, maxAllowedPacket);
    variables.push(`@_rs_value_${variables.length}`);
    return variables.at(-1)!;
  };
  const setAside: SetAside = {
    bytes(value) {
      const variable = declare(value);
      // Escaping may double a piece.
      const pieceBytes = Math.floor(maxAllowedPacket * 0.4);
      for (let at = 0; at < value.length; at += pieceBytes) {
        const piece = new SqlBuffer();
        piece.text(`SET ${variable} = CONCAT(${at > 0 ? `${variable}, ` : ''}`);
        piece.binary(value, at, Math.min(value.length, at + pieceBytes));
        piece.text(')');
        commands.push(piece.take());
      }
      return variable;
    },
    column(value) {
      const variable = this.bytes(value);
      columns.push(`${variable} AS ${variable.slice(1)}`);
      return variable.slice(1);
    },
    surrogates(value, encoding) {
      const pieces = [...piecesOf(value, encoding, Math.floor(maxAllowedPacket / SPELLING_GROWTH))].map((piece) => {
        const variable = declare(value);
        commands.push(Buffer.from(`SET ${variable} = ${surrogatesSql(piece, encoding)}`));
        return variable;
      });
      // As UTF-32 the whole may be over max_allowed_packet, which limits CONCAT but not GROUP_CONCAT.
      return `(SELECT GROUP_CONCAT(${pieces.join()}))`;
    },
  };
  const last = new SqlBuffer();
  last.text(`${insert} SELECT `);
  codec.write(last, row, start, setAside);
  if (columns.length > 0) last.text(` FROM (SELECT ${columns.join()}) AS given`);
  for (const variable of variables) last.text(`;SET ${variable} = NULL`);
  if (last.length >= maxAllowedPacket - 1) throw tooLarge(last.length, maxAllowedPacket);
  return [...commands, last.take()];
}
