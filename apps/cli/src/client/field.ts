import { Problem } from '@railswitch/contract';
import { z } from 'zod';
import { expand, shorthands } from './shorthand.ts';

/** One field of a request, as the command line sees it. */
export interface Field {
  name: string;
  /** The object that it sits in, as `threads` does in `options`. */
  parent?: string;
  required: boolean;
  nullable: boolean;
  schema: z.core.$ZodType;
  description: string;
}

export function fieldsOf(object: z.core.$ZodType | undefined): Field[] {
  if (!(object instanceof z.ZodObject)) return [];
  return Object.entries<z.core.$ZodType>(object.shape).flatMap(([name, outer]) => {
    const field = { name, required: true, nullable: false, schema: outer, description: '' };
    for (;;) {
      const { schema } = field;
      field.description ||= z.globalRegistry.get(schema)?.description ?? '';
      if (schema instanceof z.ZodNullable) field.nullable = true;
      else if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) field.required = false;
      else break;
      field.schema = schema.unwrap();
    }
    if (name === 'options') return fieldsOf(field.schema).map((option) => ({ ...option, parent: name }));
    return field.schema instanceof z.ZodLiteral ? [] : [field];
  });
}

export const isSwitch = ({ schema }: Field) => schema instanceof z.ZodBoolean;

/** It takes several values, separated by commas or in repeated flags. */
export const isList = ({ schema }: Field) =>
  schema instanceof z.ZodArray || schema instanceof z.ZodRecord || schema instanceof z.ZodUnion;

export function choicesOf({ schema }: Field): unknown[] | undefined {
  const item = schema instanceof z.ZodArray ? schema.element : schema;
  return item instanceof z.ZodEnum ? item.options : undefined;
}

/** Gives typed text the field's type. Whether the value is a valid one is for the API to say. */
export function valueOf(field: Field, texts: string[]): unknown {
  const { name, schema } = field;
  const text = texts.at(-1) ?? '';
  const word = text.trim().toLowerCase();
  if (field.nullable && word === 'none') return null;
  if (schema instanceof z.ZodString || schema instanceof z.ZodStringFormat) return text;
  if (schema instanceof z.ZodNumber) return word === '' || Number.isNaN(Number(word)) ? text : Number(word);
  if (schema instanceof z.ZodEnum) return word;
  if (schema instanceof z.ZodUnion && texts.length === 1 && word === 'all') return word;
  if (/^[[{]/.test(word)) return parseJson(text);

  const shorthand = shorthands[name];
  if (!isList(field)) return shorthand ? expand(shorthand, text.trim()) : text;
  const items = texts.flatMap((each) => each.split(',').map((item) => item.trim())).filter(Boolean);
  if (!shorthand) return choicesOf(field) ? items.map((item) => item.toLowerCase()) : items;
  const expanded = items.map((item) => expand(shorthand, item));
  return schema instanceof z.ZodRecord ? Object.fromEntries(expanded.flatMap(Object.entries)) : expanded;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Problem('bad-request', `${text} is not valid JSON (${String(cause)}).`, { cause });
  }
}
