import {
  type LogEntry,
  type Plan,
  Problem,
  type Sample,
  type Workflow,
  type WorkflowDetail,
} from '@railswitch/contract';
import type { Insertable, Selectable, Updateable } from 'kysely';
import { type Schema, type Store, insertNew } from '../../store/index.ts';
import type { Checkpoint } from '../../sync/index.ts';
import type { Claims, WorkflowRecord } from './record.ts';

type Row = Schema['workflows'];
export type Phase = Row['phase'];
export type Detail = Omit<WorkflowDetail, 'plan'>;

export interface Stored {
  record: WorkflowRecord;
  checkpoint: Checkpoint | null;
  claims: Claims;
  status: Workflow;
  detail: Detail;
  epoch: number;
}

/** A node that has not renewed its lease for this long is taken for dead. */
export const LEASE_MS = 5000;

export class Deposed extends Error {
  constructor(workflow: string) {
    super(`Another node has taken ${workflow} over.`);
  }
}

const notFound = (name: string) => new Problem('not-found', `There is no workflow named ${name}.`);

export const toLogEntry = ({ id, at, level, message, duration_ms }: Selectable<Schema['workflow_log']>): LogEntry => ({
  id,
  at: new Date(at).toISOString(),
  level,
  message,
  durationMs: duration_ms,
});

/** The workflows' rows in the store. Every write by a runner names its epoch, which a takeover ends. */
export class Repository {
  readonly db: Store['db'];
  readonly node: string;
  private readonly shared: boolean;

  constructor(store: Store, node: string) {
    this.db = store.db;
    this.node = node;
    this.shared = store.shared;
  }

  async insert(row: Omit<Insertable<Row>, 'owner' | 'epoch' | 'lease_until'>): Promise<void> {
    const values = { ...row, owner: this.node, epoch: 1, lease_until: Date.now() + LEASE_MS };
    if (!(await insertNew(this.db.insertInto('workflows').values(values)))) throw nameTaken(row.name);
  }

  async column<C extends keyof Row>(name: string, column: C): Promise<Row[C]> {
    const row = await this.db.selectFrom('workflows').select(column).where('name', '=', name).executeTakeFirst();
    if (!row) throw notFound(name);
    return (row as unknown as Row)[column];
  }

  async exists(name: string): Promise<boolean> {
    return (await this.db.selectFrom('workflows').select('id').where('name', '=', name).execute()).length > 0;
  }

  async load(name: string): Promise<Stored> {
    const row = await this.db
      .selectFrom('workflows')
      .select(['record', 'checkpoint', 'claims', 'status', 'detail', 'epoch'])
      .where('name', '=', name)
      .executeTakeFirst();
    if (!row) throw notFound(name);
    return {
      record: JSON.parse(row.record) as WorkflowRecord,
      checkpoint: JSON.parse(row.checkpoint ?? 'null') as Checkpoint | null,
      claims: JSON.parse(row.claims) as Claims,
      status: JSON.parse(row.status) as Workflow,
      detail: JSON.parse(row.detail) as Detail,
      epoch: row.epoch,
    };
  }

  async plan(name: string): Promise<Plan> {
    return JSON.parse(await this.column(name, 'plan')) as Plan;
  }

  async write(name: string, epoch: number, values: Updateable<Row>): Promise<void> {
    const { numUpdatedRows } = await this.db
      .updateTable('workflows')
      .set(values)
      .where('name', '=', name)
      .where('epoch', '=', epoch)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Deposed(name);
  }

  /** Rejects if another node has taken the workflow over since that epoch. */
  async confirm(name: string, epoch: number): Promise<void> {
    if (this.shared && (await this.column(name, 'epoch')) !== epoch) throw new Deposed(name);
  }

  /** Takes a workflow that nobody runs, and gives the new epoch. With no other nodes, no lease is waited out. */
  async claim(name: string): Promise<number | null> {
    const epoch = await this.column(name, 'epoch');
    const { numUpdatedRows } = await this.db
      .updateTable('workflows')
      .set({ owner: this.node, epoch: epoch + 1, lease_until: Date.now() + LEASE_MS })
      .where('name', '=', name)
      .where('epoch', '=', epoch)
      .$if(this.shared, (query) => query.where('lease_until', '<', Date.now()))
      .executeTakeFirst();
    return numUpdatedRows > 0n ? epoch + 1 : null;
  }

  /** The workflows that have not ended, oldest first. */
  async active(): Promise<{ name: string; phase: Phase; claims: Claims; createdAt: number }[]> {
    const rows = await this.db
      .selectFrom('workflows')
      .select(['name', 'phase', 'claims', 'created_at'])
      .where('phase', 'in', ['queued', 'copying', 'running'])
      .orderBy('created_at')
      .orderBy('name')
      .execute();
    return rows.map((row) => ({ ...row, claims: JSON.parse(row.claims) as Claims, createdAt: row.created_at }));
  }

  /** The ended workflows that have yet to drop what they kept. */
  async retaining(): Promise<WorkflowRecord[]> {
    const rows = await this.db.selectFrom('workflows').select('record').where('due_at', 'is not', null).execute();
    return rows.map(({ record }) => JSON.parse(record) as WorkflowRecord);
  }

  async status(name: string): Promise<Workflow> {
    return JSON.parse(await this.column(name, 'status')) as Workflow;
  }

  /** Of all workflows or of those named, newest first. */
  async statuses(names?: string[]): Promise<Workflow[]> {
    const rows = await this.db
      .selectFrom('workflows')
      .select(['status', 'created_at'])
      .$if(names !== undefined, (query) => query.where('name', 'in', names!))
      .execute();
    return rows.toSorted((a, b) => b.created_at - a.created_at).map((row) => JSON.parse(row.status) as Workflow);
  }

  /** With `after` the entries that follow it, and otherwise the latest ones. Oldest first either way. */
  async log(name: string, { after, limit = 500 }: { after?: number; limit?: number }): Promise<LogEntry[]> {
    const rows = await this.db
      .selectFrom('workflow_log')
      .selectAll()
      .where('workflow', '=', name)
      .where('id', '>', after ?? 0)
      .orderBy('id', after === undefined ? 'desc' : 'asc')
      .limit(limit)
      .execute();
    return rows.toSorted((a, b) => a.id - b.id).map(toLogEntry);
  }

  async samples(name: string): Promise<Sample[]> {
    const rows = await this.db
      .selectFrom('workflow_samples')
      .select('sample')
      .where('workflow', '=', name)
      .orderBy('id')
      .execute();
    return rows.map((row) => JSON.parse(row.sample) as Sample);
  }

  async remove(name: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('workflows').where('name', '=', name).execute();
      for (const table of ['workflow_log', 'workflow_samples', 'workflow_commands'] as const) {
        await db.deleteFrom(table).where('workflow', '=', name).execute();
      }
    });
  }
}

export const nameTaken = (name: string): Problem =>
  new Problem('already-exists', `A workflow named ${name} exists. Choose another name.`);
