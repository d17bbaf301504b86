import { quoteId } from '@railswitch/mysql';
import type { Exchange, Link, Sink } from '../backend/index.ts';
import { Command, execute, type Execution, type Response, textCommand, toWire } from '../protocol/index.ts';
import type { Edit, Statement, Template } from '../sql/index.ts';
import type { Route, ServedShard, Target } from '../topology/index.ts';
import type { Prepared } from './prepared.ts';

/** One statement to run, whether it came as text or was prepared. */
export interface Request {
  statement: Statement;
  template: Template;
  target: Target | undefined;
  /** Status flags for its reply: that more results follow. */
  flags: number;
  binary: { prepared: Prepared; execution: Execution } | undefined;
}

/** Runs `sql` on a link in the request's protocol. */
export function send(link: Link, { binary }: Request, sql: string, sink: Sink, options?: Exchange): Promise<Response> {
  if (!binary) return link.exchange(textCommand(Command.query, sql), sink, options);
  const { prepared, execution } = binary;
  const run = (id: number) => {
    prepared.last = { link, id };
    return link.exchange(execute(id, execution), sink, options);
  };
  const known = prepared.idOn(link, sql);
  return known === undefined ? prepared.prepareOn(link, sql).then(({ id }) => run(id)) : run(known);
}

/** The edits that make a statement's names right on a connection whose database is the shard's. */
export function renames({ layout: main, tables, mentions }: Route, shard: ServedShard): Edit[] {
  const edits: Edit[] = [];
  for (const { ref, layout } of mentions.length === 0 ? tables : [...tables, ...mentions]) {
    const { database } = layout === main ? shard : layout.first;
    if (database === (ref.qualifier ?? shard.database)) continue;
    edits.push({ start: ref.start, end: ref.end, text: toWire(`${quoteId(database)}.${quoteId(ref.name)}`) });
  }
  return edits;
}
