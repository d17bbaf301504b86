import assert from 'node:assert/strict';
import type { MysqlServer } from '@railswitch/sandbox';
import type { Lab } from '../lab/lab.ts';
import { sysbench, totals } from '../lab/load.ts';
import { createTable, fingerprint, relaxed, settle, TABLE, WIDEN, type Shape } from '../lab/tables.ts';
import { everyChanger, type Changer, type ChangeTool } from './changers.ts';

export interface Race {
  server: MysqlServer;
  rows: number;
  what?: string;
  shape?: Shape;
  tools?: ChangeTool[];
  /** A proxy's, where the tools are not to connect directly. */
  port?: number;
}

/** Gives each tool a fresh table of its own. */
export async function eachTool(
  lab: Lab,
  { server, rows, shape, tools = everyChanger(), port = server.port }: Race,
  measure: (changer: Changer, database: string, tool: ChangeTool) => Promise<void>,
): Promise<void> {
  for (const tool of lab.tools(...tools)) {
    const database = await createTable(server, rows, shape);
    const changer = await tool.prepare(lab, { server, port, database, table: TABLE, alter: WIDEN });
    await measure(changer, database, tool).finally(() => changer.close());
    await server.sql(`DROP DATABASE ${database}`);
  }
}

export function raceRebuild(lab: Lab, race: Race, beforehand?: () => Promise<unknown>): Promise<void> {
  return eachTool(lab, race, async (changer, database) => {
    const expected = await fingerprint(race.server, database);
    await beforehand?.();
    await changer.time(race.what ?? 'rebuild', () => changer.run());
    assert.equal(await fingerprint(race.server, database), expected);
  });
}

export interface Backlog {
  server: MysqlServer;
  rows: number;
  transactions: number;
  script?: string;
}

export async function writeBacklog(
  lab: Lab,
  { server, rows, transactions, script = 'oltp_write_only' }: Backlog,
  database: string,
): Promise<void> {
  await relaxed(server, () =>
    totals(sysbench(lab, { script, port: server.port, database, rows, events: transactions })),
  );
  await settle(server);
}

/** Times each tool from a standstill, through a backlog of writes, to the end of its cut-over. */
export function raceDrain(lab: Lab, race: Race & Backlog): Promise<void> {
  return eachTool(lab, race, async (changer, database) => {
    const finish = await changer.copyAndHold();
    await writeBacklog(lab, race, database);
    const expected = await fingerprint(race.server, database);
    await changer.time(race.what ?? 'drain', finish);
    assert.equal(await fingerprint(race.server, database), expected);
  });
}
