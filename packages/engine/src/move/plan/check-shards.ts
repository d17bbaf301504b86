import type { Check, Shard } from '@railswitch/contract';
import {
  ifError,
  parseCreateTable,
  renderTokens,
  type Session,
  showCreateTable,
  type TableItem,
  tokenize,
} from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { fail } from '../../preflight/index.ts';
import { type Connected, type Layout, some, tableNames } from '../facts.ts';
import { requalify } from '../objects/names-in-sql.ts';
import { movedNames, onObjects } from '../objects/objects.ts';
import { label } from '../objects/stored-objects.ts';
import { onShards } from '../spread-work.ts';

/** What one shard says about a table or object, which every other must say too. */
interface Rule {
  owner: string;
  text: string;
}

/** A column's default or expression, or what a constraint demands. Comments and the names of constraints may differ. */
function ruleOf({ kind, name, sql }: TableItem): string[] {
  const tokens = tokenize(sql);
  if (kind === 'check' || kind === 'foreign')
    return [renderTokens(tokens.slice(2)).replaceAll(/ ON \w+ RESTRICT/g, '')];
  const start = tokens.findIndex(({ keyword }) => ['DEFAULT', 'GENERATED', 'ON'].includes(keyword));
  const end = tokens.findIndex(({ keyword }) => keyword === 'COMMENT');
  return kind === 'column' && start > 0
    ? [`${name} ${renderTokens(tokens.slice(start, end < 0 ? undefined : end))}`]
    : [];
}

async function tableRules(session: Session, { database }: Shard, tables: string[]): Promise<Rule[]> {
  const rules = tables.map(async (table) => {
    const text = await showCreateTable(session, { database, table }).catch(ifError(['no-such-table'], null));
    const items = text ? parseCreateTable(text).items : [];
    return items.flatMap(ruleOf).map((rule) => ({ owner: `table ${table}`, text: `${table} ${rule}` }));
  });
  return (await settle(rules)).flat();
}

const objectRules = (context: Connected, layout: Layout) =>
  onObjects(context, layout.source.shards, async (objects, { database }): Promise<Rule[]> => {
    const all = await objects.read();
    const moved = movedNames({ ...layout, objects: all });
    return all.map((object) => {
      const sql = requalify(object, database, layout.source.shards[0]!.database, moved);
      // An event that names no start has the moment of its creation.
      const text = sql.replace(/ STARTS '[^']*'/, '');
      return { owner: label(object), text: JSON.stringify([text, object.sqlMode, object.enabled]) };
    });
  });

const missing = (from: Rule[], wanted: Rule[]) => {
  const texts = new Set(from.map(({ text }) => text));
  return wanted.filter(({ text }) => !texts.has(text));
};

/** The target is made after the first source shard, so whatever another has differently would be lost. */
export async function checkShardsAlike(context: Connected, layout: Layout): Promise<Check[]> {
  const { shards } = layout.source;
  if (shards.length === 1) return [];
  const tables = await onShards(context, shards, (session, shard) => tableRules(session, shard, tableNames(layout)));
  const objects = layout.whole ? await objectRules(context, layout) : [];
  return shards
    .flatMap(({ range, primary }, at) => {
      // An object that only the first shard has is not lost.
      const odd = [
        ...missing(tables[0]!, tables[at]!),
        ...missing(tables[at]!, tables[0]!),
        ...missing(objects[0] ?? [], objects[at] ?? []),
      ];
      const owners = new Set(odd.map(({ owner }) => owner));
      const detail = `Shards ${shards[0]!.range} and ${range} differ in ${some([...owners])}.`;
      const remedy = 'Give every shard the same defaults, expressions, constraints, views, routines and events.';
      return owners.size > 0 ? [fail('definitions', detail, remedy, primary)] : [];
    })
    .slice(0, 3);
}
