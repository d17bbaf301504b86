import type { WorkflowRequest } from '@railswitch/contract';

export interface Layout {
  kind: WorkflowRequest['kind'];
  /** The name of each shard's server. */
  source: string[];
  target: string[];
  /** Replicas of the source. */
  rdonly?: string[];
  /** The ledger's table has triggers, and a child table with a cascading foreign key. */
  related: boolean;
}

export const layouts = {
  'schema change': { kind: 'schema-change', source: ['a'], target: [], related: true },
  'sharded schema change': { kind: 'schema-change', source: ['a', 'b'], target: [], related: false },
  move: { kind: 'move-tables', source: ['a'], target: ['b'], related: true },
  'four-server reshard': { kind: 'reshard', source: ['a', 'b'], target: ['c', 'd'], related: false },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof layouts;

/** Each write adds one entry and each delete cascades, so an account has as many entries as its balance. */
export const RELATIONS = `
  CREATE TABLE entries (id BIGINT AUTO_INCREMENT PRIMARY KEY, account BIGINT NOT NULL,
    CONSTRAINT entry_account FOREIGN KEY (account) REFERENCES accounts (id) ON DELETE CASCADE);
  CREATE TRIGGER opened AFTER INSERT ON accounts FOR EACH ROW INSERT INTO entries (account) VALUES (NEW.id);
  CREATE TRIGGER paid AFTER UPDATE ON accounts FOR EACH ROW INSERT INTO entries (account) VALUES (NEW.id)`;

/** Counts the traces of writes that ran without their trigger or cascade, or with a trigger twice. */
export const BROKEN_RELATIONS = `SELECT
  (SELECT COUNT(*) FROM ??.accounts a WHERE balance <> (SELECT COUNT(*) FROM ??.entries WHERE account = a.id)) +
  (SELECT COUNT(*) FROM ??.entries WHERE account NOT IN (SELECT id FROM ??.accounts))`;
