import { copyStore } from '@railswitch/engine';
import { table } from '../output/text.ts';

export async function copy(url: string, { dataDir }: { dataDir: string }): Promise<void> {
  const copied = await copyStore({ dataDir, url });
  console.log(table(Object.entries(copied).map(([name, rows]) => ({ table: name, rows }))));
}
