import type { Check, Keyspace, Probe, Routing, Server, Spread, TableSummary } from '@railswitch/contract';
import { bar, bytes, count, fields, list, paragraphs, table } from './text.ts';

export const serverRow = ({ name, host, port, user, tls }: Server) => ({ name, host, port, user, tls });

export const checksView = (checks: Check[]): string =>
  table(
    checks.map(({ result, name, server, detail, remedy }) => ({
      result,
      check: server ? `${name} on ${server}` : name,
      detail: remedy ? `${detail}\n${remedy}` : detail,
    })),
  );

export const probeView = ({ checks, databases, replicas, grants, ...server }: Probe): string =>
  paragraphs(
    fields(server),
    checksView(checks),
    table(databases.map(({ name, tables, bytes: size }) => ({ database: name, tables, size: bytes(size) }))),
    table(replicas.map(({ host, port, server: addedAs }) => ({ replica: host, port, addedAs }))),
    list('The privileges that Railswitch needs', grants),
  );

export const keyspaceRow = ({ name, shards }: Keyspace) => ({
  name,
  shards: shards.length,
  primaries: [...new Set(shards.map(({ primary }) => primary))],
});

export const keyspaceView = ({ name, shards, shardKeys, referenceTables }: Keyspace): string =>
  paragraphs(
    fields({ keyspace: name, referenceTables: referenceTables.length > 0 ? referenceTables : undefined }),
    table(shards),
    table(Object.entries(shardKeys).map(([sharded, key]) => ({ table: sharded, ...key }))),
  );

export const tableRow = ({ name, rowsEstimated, bytes: size, columns }: TableSummary) => ({
  name,
  rows: count(rowsEstimated),
  size: bytes(size),
  columns: columns.length,
});

export const routingView = ({ version, rules, shardRules }: Routing): string =>
  paragraphs(
    fields({ version }),
    table(rules),
    table(shardRules.map((rule) => ({ ...rule, shards: rule.shards.map(({ range }) => range) }))),
  );

export const spreadView = ({ ranges, ...sample }: Spread): string =>
  paragraphs(
    fields(sample),
    table(
      ranges.map(({ range, share, rowsEstimated }) => ({
        range,
        share: bar(Math.round(share * 100)),
        rows: count(rowsEstimated),
      })),
    ),
  );
