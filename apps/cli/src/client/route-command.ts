import { callRoute, createClient, State, type Route, type RouteInput, type Workflow } from '@railswitch/contract';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { exitCodes } from '../failure.ts';
import { fields, table } from '../output/text.ts';
import { wholeNumber } from '../whole-number.ts';
import type { Entry } from './catalog.ts';
import { addConnectionFlags, connectionOf, type ConnectionFlags } from './connection.ts';
import { fieldsOf } from './field.ts';
import { addFlags, readFields } from './flags.ts';
import { waitFor, type WaitFlags } from './wait.ts';

export type RouteFlags = ConnectionFlags &
  WaitFlags & { json?: true; wait?: true; dryRun?: boolean; idempotencyKey?: string };

/** Makes a command call a route. A body that comes in kinds gives a subcommand for each. */
export function defineRouteCommand(command: Command, route: Route, entry: Entry): void {
  command.description(route.summary);
  if (!(route.body instanceof z.ZodDiscriminatedUnion)) return define(command, route, entry, route.body);
  for (const body of route.body.options) {
    const kind = String((body as z.ZodObject<{ kind: z.ZodLiteral }>).shape.kind.value);
    define(command.command(kind).description(`${route.summary}: ${kind}`), route, entry, body, { kind });
  }
}

function define(command: Command, route: Route, entry: Entry, body?: z.core.$ZodType, fixed = {}): void {
  const [params, query, bodyFields] = [fieldsOf(route.params), fieldsOf(route.query), fieldsOf(body)];
  const args = [...params, ...bodyFields.filter(({ name }) => entry.args?.includes(name))];
  for (const { name, description } of args) command.argument(`<${name}>`, description);
  addFlags(
    command,
    [...query, ...bodyFields].filter((field) => !args.includes(field)),
  );
  if (route.idempotent) command.option('--idempotency-key <key>', 'A repeat with the same key has no further effect');
  if (entry.waits) addWaitFlags(command);
  command.option('--json', "Print the API's reply as JSON");

  addConnectionFlags(command).action(async () => {
    const flags = command.opts<RouteFlags>();
    const connection = connectionOf(flags);
    const given = { ...flags, ...Object.fromEntries(args.map(({ name }, index) => [name, command.args[index]])) };
    const input = {
      params: await readFields(params, given),
      query: await readFields(query, given),
      body: { ...fixed, ...(await readFields(bodyFields, given)) },
      idempotencyKey: flags.idempotencyKey,
    };
    let reply = await callRoute(connection, route, input as RouteInput);
    if (flags.wait && !flags.dryRun) reply = await waitFor(createClient(connection), reply as Workflow, flags);
    if (Failed.safeParse(reply).success) process.exitCode ??= exitCodes.failed;
    if (reply === undefined) return;
    const text = flags.json ? JSON.stringify(reply, null, 2) : (entry.view ?? defaultView)(reply as never);
    if (text) console.log(text);
    else console.error('None.');
  });
}

function addWaitFlags(command: Command): void {
  const state = new Option('--until <state>', 'Wait for this state').choices(State.options);
  const timeout = new Option('--timeout <seconds>', 'Stop waiting after this long').argParser(
    wholeNumber(1, 2_000_000),
  );
  command
    .option('--wait', 'Show progress until the workflow ends or needs a person')
    .addOption(state.implies({ wait: true }))
    .addOption(timeout.implies({ wait: true }));
}

/** Replies whose request succeeded, though what it tried out did not: a plan, a probe, a webhook's test. */
const Failed = z.union([
  z.object({
    checks: z.array(z.object({ result: z.string() })).refine((all) => all.some(({ result }) => result === 'fail')),
  }),
  z.object({ attempts: z.number(), state: z.literal('failed') }),
]);

const defaultView = (reply: object) => (Array.isArray(reply) ? table(reply) : fields(reply));
