import { quoteTable } from '@railswitch/mysql';
import { refusal, SqlError, toWire } from '../protocol/index.ts';
import { chosenId, type KeyedTable } from '../sharding/index.ts';
import type { ServedShard } from '../topology/index.ts';
import type { Client } from './client.ts';

/**
 * Inserts a row whose sharding key is its auto-increment id. A shard cannot generate that, as the id would belong to
 * another shard. So the router takes the next id that the shard it belongs to has not passed yet; an id has one
 * shard, whose unique key settles it when two routers take the same.
 */
export async function insertWithNewId(
  client: Client,
  table: KeyedTable,
  insert: (shard: ServedShard) => Promise<void>,
): Promise<void> {
  const { layout, ref, shardKey } = table;
  const { transaction, links, context } = client;
  for (let clashes = 0, least = 1n; ;) {
    const id = await context.router.takeId(`${layout.keyspace.name} ${ref.name}`, least);
    const shard = layout.shardOf(shardKey.function, Buffer.from(String(id)));
    if (!shard) throw refusal(`table ${ref.name} has run out of ids`);
    // A transaction that has written can go on only on that server.
    const { writer } = transaction;
    const elsewhere = (each: ServedShard) => writer !== undefined && each.primary !== writer.server.name;
    if (elsewhere(shard) && shardKey.function !== 'numeric' && !layout.shards.every(elsewhere)) continue;

    const link = await links.enter(shard, true);
    const { rows } = await link.query(
      toWire(`SHOW CREATE TABLE ${quoteTable({ database: shard.database, table: ref.name })}`),
    );
    const options = /^\) ENGINE=\w+(?: AUTO_INCREMENT=(\d+))?/m.exec(
      String(rows[0]?.[1]).replace(/ \/\*!50100 TABLESPACE .*?\*\//, ''),
    );
    if (!options) throw refusal(`the auto-increment counter of ${ref.name} is hidden under this sql_mode. Give the id`);
    const counter = BigInt(options[1] ?? 1);
    if (id < counter) {
      least = counter;
      continue;
    }
    await link.run(`SET ${chosenId} = ${id}`);
    try {
      return await insert(shard);
    } catch (error) {
      if (!SqlError.is(error, 'duplicate') || !error.message.includes(`'${id}'`) || ++clashes > 50) throw error;
    }
  }
}
