import { type Link, type Pace, resultSink } from '../backend/index.ts';
import { type Column, eof, refusal, resultHead } from '../protocol/index.ts';
import { Merge, type Scatter } from '../sharding/index.ts';
import { rewrite } from '../sql/index.ts';
import type { Route, ServedShard } from '../topology/index.ts';
import type { Client } from './client.ts';
import { renames, type Request, send } from './request.ts';

/** Answers a SELECT from several shards. Rows stream through, unless they must be sorted or grouped. */
export async function gather(
  client: Client,
  original: Request,
  route: Route,
  { shards, scatter }: { shards: ServedShard[]; scatter: Scatter },
): Promise<void> {
  const { links, transaction, wire } = client;
  const request = withoutLimitParameters(original, scatter);
  const byLink = new Map<Link, ServedShard[]>();
  for (const shard of shards) {
    const link = await links.visit(shard);
    if (transaction.mustJoin(link)) await transaction.join(link);
    transaction.usesTables(link, route.atlas);
    if (!byLink.get(link)?.push(shard)) byLink.set(link, [shard]);
  }

  const streams = !scatter.groups && scatter.order.length === 0;
  const outgoing: Buffer[] = [];
  const pace: Pace = { flush: () => wire.sendAll(outgoing.splice(0)), drained: () => wire.drained() };
  let columns: Column[] | undefined;
  let merge: Merge | undefined;
  let [seen, warnings, alike] = [0, 0, true];
  const reader = {
    onColumns(described: Column[]) {
      alike &&= !columns || String(columns.map(({ type }) => type)) === String(described.map(({ type }) => type));
      if (columns) return;
      columns = described;
      if (streams) outgoing.push(...resultHead(columns, client.status));
      else merge = new Merge(scatter, columns, request.binary !== undefined);
    },
    onRow(payload: Buffer) {
      if (!alike) return;
      if (merge) merge.add(payload);
      else if (++seen > scatter.offset && seen <= scatter.offset + scatter.limit) outgoing.push(payload);
    },
  };

  async function read([link, own]: [Link, ServedShard[]]): Promise<void> {
    for (const shard of own) {
      if (streams && columns && seen >= scatter.offset + scatter.limit) return;
      await links.use(link, shard);
      const sql = rewrite(request.statement, request.template, [...scatter.edits, ...renames(route, shard)]);
      shard.meter.count++;
      const response = await send(link, request, sql, resultSink(reader, streams ? pace : undefined));
      warnings += response.warnings;
      if (!alike)
        throw refusal("the table's columns differ between shards. Try again once its schema change has cut over");
    }
  }

  const open = [...byLink.keys()].filter((link) => link.inTransaction);
  try {
    if (streams) for (const entry of byLink) await read(entry);
    // Every link must be idle again before an error goes to the client.
    else
      for (const result of await Promise.allSettled([...byLink].map(read)))
        if (result.status === 'rejected') throw result.reason;
  } catch (error) {
    for (const link of byLink.keys()) await transaction.settleAfterError(link, open.includes(link));
    throw error;
  }
  if (!merge || !columns) return wire.send(eof(client.status | request.flags, warnings));
  const shown = columns.slice(0, columns.length - scatter.hiddenColumns);
  client.replyRows(shown, merge.finish(shown), request.flags, warnings);
}

/** The router answers without a cursor, as a server may. */
function withoutLimitParameters(request: Request, { droppedParameters }: Scatter): Request {
  if (!request.binary) return request;
  const { prepared, execution } = request.binary;
  const parameters = execution.parameters.slice(0, execution.parameters.length - droppedParameters);
  return { ...request, binary: { prepared, execution: { cursor: 0, parameters } } };
}
