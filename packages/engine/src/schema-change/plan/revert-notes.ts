import { carriedKey } from '../carried-key.ts';
import { columnOf, newColumns } from '../columns.ts';
import type { TableChange } from '../facts.ts';
import { whyIrreversible } from '../revert.ts';
import { isCopy, stepOf } from '../steps.ts';
import { addedChecks, alreadyUnique } from './risks.ts';

/** What could make a revert of one table's change fail, lose something or take long. */
export function revertNotes(change: TableChange): string[] {
  const step = stepOf(change, 'back');
  const notes: string[] = [];
  if (!isCopy(step)) {
    if (change.after) notes.push('a revert retires the new table with all the rows written to it');
    return notes.map((note) => `${change.name}: ${note}.`);
  }
  const { from, to, carried } = step;
  const refusal = whyIrreversible(change);
  if (refusal) return [refusal];
  if (change.instant || !carriedKey(step)) notes.push('a revert has to copy the whole table');
  for (const { name } of newColumns(step)) {
    notes.push(
      `a revert brings ${name} back with its old values; rows inserted since, or whose key changed, get its default`,
    );
  }
  for (const { name, generated } of from.table.columns) {
    if (!generated && !carried.some(([source]) => source === name))
      notes.push(`a revert leaves what was written to ${name} in the retired table`);
  }
  for (const [source, target] of carried) {
    const [now, old] = [columnOf(from, source), columnOf(to, target)];
    if (now.columnType !== old.columnType || now.charset !== old.charset) {
      notes.push(
        `a revert fails if a later value of ${source} does not fit ${old.columnType}${now.charset === old.charset || !old.charset ? '' : ` in ${old.charset}`}`,
      );
    }
    if (now.nullable && !old.nullable) notes.push(`a revert fails once ${source} holds a NULL`);
  }
  for (const index of to.table.indexes) {
    if (index.unique && !alreadyUnique(step, index))
      notes.push(`a revert fails once rows repeat a value of unique key ${index.name}`);
  }
  const keys = to.foreignKeys.filter(({ name }) => !from.foreignKeys.some((key) => key.name === name));
  for (const { name } of [...addedChecks(step), ...keys])
    notes.push(`a revert fails once a row breaks constraint ${name}`);
  return notes.map((note) => `${change.name}: ${note}.`);
}
