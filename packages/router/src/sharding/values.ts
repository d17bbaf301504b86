import { type Dialect, type Token, tokenize } from '@railswitch/mysql';
import { type Parameter, parameterValue, type Value } from '../protocol/index.ts';
import type { Statement, Template } from '../sql/index.ts';

const unknown: Value = { kind: 'unknown' };

/** The literals and parameters of one execution. */
export class Values {
  private parameterOf: number[] | undefined;

  constructor(
    private readonly statement: Statement,
    private readonly template: Template,
    private readonly parameters: Parameter[],
    private readonly dialect: Dialect,
  ) {}

  /** The value of an expression that is one literal or parameter, with its sign or its introducer. */
  of(expression: Token[]): Value {
    const last = expression.at(-1);
    const prefix = expression
      .slice(0, -1)
      .map(({ keyword }) => keyword)
      .join(' ');
    if (!last) return unknown;
    if (prefix === '' && (last.keyword === 'NULL' || last.keyword === 'DEFAULT')) return { kind: 'null' };
    const given = this.slot(last);
    if (prefix === '') return given;
    if (given.kind === 'integer')
      return prefix === '-' ? { kind: 'integer', value: -given.value } : prefix === '+' ? given : unknown;
    if (given.kind !== 'text' && given.kind !== 'bytes') return unknown;
    if (prefix === 'X' || prefix === '_BINARY X') return hexadecimal(given.value.toString());
    return /^_(BINARY|UTF8MB4)$/.test(prefix) ? { kind: 'bytes', value: given.value } : unknown;
  }

  isParameter(token: Token): boolean {
    return this.written(token) === '?';
  }

  written(token: Token): string | undefined {
    return this.template.slots[this.statement.slotOf.get(token) ?? -1];
  }

  private slot(token: Token): Value {
    const text = this.written(token) ?? '';
    if (text === '?') {
      let count = 0;
      this.parameterOf ??= this.template.slots.map((slot) => (slot === '?' ? count++ : -1));
      const parameter = this.parameters[this.parameterOf[this.statement.slotOf.get(token) ?? -1] ?? -1];
      return parameter ? parameterValue(parameter) : unknown;
    }
    if (/^\d{1,20}$/.test(text)) return { kind: 'integer', value: BigInt(text) };
    if (text.startsWith('0x')) return hexadecimal(text.slice(2));
    const [string] = tokenize(text, this.dialect);
    return string?.type === 'string' ? { kind: 'text', value: Buffer.from(string.value, 'latin1') } : unknown;
  }
}

const hexadecimal = (digits: string): Value => ({
  kind: 'bytes',
  value: Buffer.from(digits.padStart(digits.length + (digits.length % 2), '0'), 'hex'),
  hexadecimal: true,
});
