import type { Check, Shard, Side } from '@railswitch/contract';
import { Cursor, groupBy, ifError, parseCreateTable, type TableItem, tokenize } from '@railswitch/mysql';
import { fail } from '../../preflight/index.ts';
import { type Connected, type Layout, type ObjectName, placesOf, some, tableNames } from '../facts.ts';
import { requalify } from '../objects/names-in-sql.ts';
import { movedNames, onObjects } from '../objects/objects.ts';
import { among, label } from '../objects/stored-objects.ts';
import { shapeReader } from '../shape.ts';
import { spread } from '../spread-work.ts';

/** What one shard says about a table or object, which every other must say too. */
interface Rule {
  owner: string;
  text: string;
}

/** What follows these may differ. A column's charset is printed only where it is not the table's, and is compared elsewhere. */
const FREE = [['COMMENT'], ['CONSTRAINT'], ['CHARACTER', 'SET'], ['COLLATE'], ['USING'], ['KEY_BLOCK_SIZE', '=']];

/** All of a column, index or constraint that bears on behaviour. */
function ruleOf({ sql }: TableItem): string {
  const cursor = new Cursor(tokenize(sql));
  const words: string[] = [];
  while (!cursor.done) {
    const start = cursor.position;
    const free = FREE.some((keywords) => cursor.take(...keywords));
    if (!cursor.group()) cursor.position++;
    if (!free) words.push(...cursor.tokens.slice(start, cursor.position).map(({ text }) => text));
  }
  return words.join(' ').replaceAll(/ ON \w+ RESTRICT/g, '');
}

/** From shapes, since SHOW CREATE TABLE prints some labels and defaults alike that are not. */
async function tableRules(context: Connected, shards: Shard[], tables: string[]): Promise<Rule[][]> {
  const readShape = await shapeReader(context, []);
  const rules = await spread(context, placesOf(shards, tables), async (place) => {
    const { range, table } = place;
    const shape = await readShape(place).catch(ifError(['no-such-table'], null));
    const texts = shape ? [...parseCreateTable(shape.sql).items.map(ruleOf), ...shape.defaults] : [];
    return texts.map((text) => ({ range, owner: `table ${table}`, text: `${table} ${text}` }));
  });
  const byShard = groupBy(rules.flat(), ({ range }) => range);
  return shards.map(({ range }) => byShard.get(range) ?? []);
}

const objectRules = (context: Connected, layout: Layout, shards: Shard[], only?: ObjectName[]) =>
  onObjects(context, shards, async (objects, { database }): Promise<Rule[]> => {
    const all = await objects.read(only && among(only));
    const moved = movedNames({ ...layout, objects: all });
    return all.map((object) => {
      const sql = requalify(object, database, shards[0]!.database, moved);
      // An event that names no start has the moment of its creation.
      const text = sql.replace(/ STARTS '[^']*'/, '');
      return { owner: label(object), text: JSON.stringify([text, object.sqlMode, object.enabled]) };
    });
  });

const missing = (from: Rule[], wanted: Rule[]) => {
  const texts = new Set(from.map(({ text }) => text));
  return wanted.filter(({ text }) => !texts.has(text));
};

/**
 * The other side is made after the first shard, so whatever another has differently would be lost. The source keeps
 * its tables, and gets back only the objects that `moved`.
 */
export async function checkShardsAlike(
  context: Connected,
  layout: Layout,
  from: Side,
  moved: ObjectName[] = [],
): Promise<Check[]> {
  const { shards } = layout[from];
  if (shards.length === 1) return [];
  const forward = from === 'source';
  const tables = await tableRules(context, shards, forward ? tableNames(layout) : []);
  const objects = layout.whole ? await objectRules(context, layout, shards, forward ? undefined : moved) : [];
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
      const remedy = 'Give every shard the same columns, indexes, constraints, views, routines and events.';
      return owners.size > 0 ? [fail('definitions', detail, remedy, primary)] : [];
    })
    .slice(0, 3);
}
