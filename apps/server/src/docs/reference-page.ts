import { apiPrefix, Event, problemStatus, type Route, routes } from '@railswitch/contract';
import escape from 'escape-html';
import { z } from 'zod';
import { groupOf, whoMayCall } from './openapi.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const style = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; --line: #8884; --soft: light-dark(#555, #aaa) }
  body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
  h2 { text-transform: capitalize; margin-top: 2rem } h3 { font-size: 1em; margin: 1rem 0 0 }
  nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; text-transform: capitalize }
  section > details { border: 1px solid var(--line); border-radius: 6px; margin: .4rem 0; padding: .5rem .8rem }
  summary { cursor: pointer } summary b { display: inline-block; width: 4.5em } small { color: var(--soft); font-size: 1em }
  ul { list-style: none; margin: .2rem 0; padding-left: 1.2rem; border-left: 1px solid var(--line) }`;

const isSchema = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const choicesOf = (schema: Schema) => schema.anyOf ?? schema.oneOf;

function typeOf(schema: Schema): string {
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (isSchema(schema.items)) return `array of ${typeOf(schema.items)}`;
  const choices = choicesOf(schema);
  return choices ? [...new Set(choices.map(typeOf))].join(' | ') : [schema.type ?? 'any'].flat().join(' | ');
}

function field(name: string, schema: Schema, required: boolean): string {
  const absent =
    schema.default === undefined ? (required ? '' : ', optional') : `, default ${JSON.stringify(schema.default)}`;
  const line = `<code>${escape(name)}</code> <small>${escape(typeOf(schema) + absent)}</small> ${escape(schema.description ?? '')}`;
  const inner = fields(schema);
  return `<li>${inner ? `<details><summary>${line}</summary>${inner}</details>` : line}</li>`;
}

function fields(schema: Schema): string {
  const element = [schema.items, schema.additionalProperties].find(isSchema);
  if (!schema.properties && element) return fields(element);
  const choices = choicesOf(schema);
  if (choices) return choices.map(fields).filter(Boolean).join('<small>or</small>');
  const items = Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
    isSchema(inner) ? field(name, inner, schema.required?.includes(name) ?? false) : [],
  );
  return items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
}

function part(title: string, type: z.ZodType | undefined, io: 'input' | 'output'): string {
  if (!type) return '';
  const schema = z.toJSONSchema(type, { io });
  return `<h3>${title} <small>${escape(typeOf(schema))}</small></h3>${fields(schema)}`;
}

function operation([id, route]: [string, Route]): string {
  return `<details id="${id}"><summary><b>${route.method}</b> <code>${route.path}</code> <small>${escape(route.summary)}</small></summary>
    <p>${whoMayCall(route)} ${route.idempotent ? 'Takes an <code>Idempotency-Key</code> header.' : ''}</p>
    ${part('Query', route.query, 'input')}${part('Body', route.body, 'input')}
    ${part(`Reply ${route.status ?? 200}`, route.reply, 'output') || '<h3>Reply 204</h3>'}</details>`;
}

/** The whole API on one page that needs no script and nothing from elsewhere. */
export function renderReference(basePath: string): string {
  const sections = new Map<string, string>();
  for (const entry of Object.entries<Route>(routes)) {
    const group = groupOf(entry[1]);
    sections.set(group, (sections.get(group) ?? '') + operation(entry));
  }
  sections.set('events', `<p>The websocket <code>/events</code> sends these.</p>${fields(z.toJSONSchema(Event))}`);
  const codes = Object.entries(problemStatus).map(([code, status]) => `<li>${status} <code>${code}</code></li>`);
  sections.set(
    'errors',
    `<p>An error has one of these codes, and a <code>detail</code> with its cause and remedy.</p><ul>${codes.join('')}</ul>`,
  );

  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Railswitch API</title><style>${style}</style></head><body><main><h1>Railswitch API</h1>
    <p>Paths are under <code>${basePath}${apiPrefix}</code>. Send <code>Authorization: Bearer TOKEN</code>.
    <a href="${basePath}${apiPrefix}/openapi.json">OpenAPI document</a> · <a href="${basePath}/">Dashboard</a></p>
    <nav>${[...sections.keys()].map((name) => `<a href="#${name}">${name}</a>`).join('')}</nav>
    ${[...sections].map(([name, html]) => `<section id="${name}"><h2>${name}</h2>${html}</section>`).join('')}</main></body></html>`;
}
