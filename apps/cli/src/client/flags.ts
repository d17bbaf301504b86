import { Problem } from '@railswitch/contract';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { kebabCase } from '../output/text.ts';
import { readText } from '../read-text.ts';
import { choicesOf, isList, isSwitch, valueOf, type Field } from './field.ts';
import { shorthands } from './shorthand.ts';

/** Fields that are long or secret, and so may also come from a file or standard input. */
const fileFlags: Record<string, string | undefined> = {
  sql: 'file',
  ca: 'caFile',
  password: 'passwordFile',
  secret: 'secretFile',
};
const secrets = new Set(['password', 'secret']);

export function addFlags(command: Command, fields: Field[]): void {
  for (const field of fields) {
    const flag = `--${kebabCase(field.name)}`;
    const group = field.parent ? 'Workflow options:' : 'Options:';
    const add = (option: Option) => command.addOption(option.helpGroup(group));
    if (isSwitch(field)) {
      add(new Option(flag, field.description));
      add(new Option(`--no-${flag.slice(2)}`).hideHelp());
      continue;
    }
    const option = new Option(`${flag} <${placeholder(field)}>`, helpOf(field));
    add(option.argParser((text, earlier: string[] | undefined) => [...(earlier ?? []), text]));
    const file = fileFlags[field.name];
    if (file)
      add(
        new Option(`--${kebabCase(file)} <path>`, `Read ${flag} from a file; - is standard input`).conflicts(
          field.name,
        ),
      );
  }
}

function placeholder(field: Field): string {
  if (isList(field)) return 'list';
  return field.schema instanceof z.ZodNumber ? 'number' : 'value';
}

function helpOf(field: Field): string {
  const notes = [
    field.required && 'required',
    shorthands[field.name]?.form ?? choicesOf(field)?.join(', '),
    field.nullable && '"none" unsets it',
  ].filter(Boolean);
  return [field.description, notes.length > 0 && `(${notes.join('; ')})`].filter(Boolean).join(' ');
}

/** The part of a request that these fields make up, from a command's flags and arguments. */
export async function readFields(fields: Field[], given: Record<string, unknown>): Promise<Record<string, unknown>> {
  const values: Record<string, unknown> = {};
  for (const field of fields) {
    const { name, parent } = field;
    const value = await readField(field, given);
    if (value === undefined) continue;
    if (parent) values[parent] = Object.assign(values[parent] ?? {}, { [name]: value });
    else values[name] = value;
  }
  return values;
}

async function readField(field: Field, given: Record<string, unknown>): Promise<unknown> {
  const { name, required } = field;
  const typed = given[name];
  if (typeof typed === 'boolean') return typed;
  if (typed !== undefined) return valueOf(field, [typed].flat().map(String));

  const file = fileFlags[name];
  const path = file && (given[file] ?? (required && !process.stdin.isTTY ? '-' : undefined));
  if (typeof path === 'string') {
    const text = await readText(path);
    return secrets.has(name) ? text.replace(/\r?\n$/, '') : text;
  }
  if (!required) return undefined;
  if (name === 'password') {
    const { default: ask } = await import('@inquirer/password');
    return ask({ message: 'Password' }, { output: process.stderr });
  }
  throw new Problem('bad-request', `--${kebabCase(name)} is required. --help lists the flags.`);
}
