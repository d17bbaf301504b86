import { routes, routeUrl, type WorkflowRequest } from '@railswitch/contract';

const quote = (text: string) => (/^[\w.,:/@=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

const lines = (parts: string[]) => parts.join(' \\\n  ');

export function asCurl(request: WorkflowRequest, base: string): string {
  return lines([
    `curl ${quote(routeUrl(base, routes.createWorkflow).href)}`,
    '-H "Authorization: Bearer $RAILSWITCH_TOKEN"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quote(JSON.stringify(request))}`,
  ]);
}

function flagValue(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'string') return value;
  const plainNames = Array.isArray(value) && value.every((item) => typeof item === 'string' && /^\w+$/.test(item));
  return plainNames && !/^all$/i.test(value.join()) ? value.join() : JSON.stringify(value);
}

export function asCli({ kind, name, options, ...fields }: WorkflowRequest): string {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== false && !(Array.isArray(value) && value.length === 0),
  );
  const flags = [...given, ...Object.entries(options)].map(([key, value]: [string, unknown]) => {
    const flag = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === 'boolean') return value ? `--${flag}` : `--no-${flag}`;
    return `--${flag} ${quote(flagValue(value))}`;
  });
  return lines([`railswitch workflow create ${kind} ${name}`, ...flags]);
}
