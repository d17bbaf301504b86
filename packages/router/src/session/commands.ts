import { Capability, eof, Reader, SqlError, Status } from '../protocol/index.ts';
import { readTemplate } from '../sql/index.ts';
import type { Client } from './client.ts';
import { run } from './run.ts';

/** Runs a text's statements in turn, each where it belongs, up to the first error. */
export async function query(client: Client, sql: string): Promise<void> {
  const doubleQuotes = sql.includes('"');
  for (let from = 0; from >= 0;) {
    if (doubleQuotes && !client.settings) await client.learnSettings();
    const { dialect, target } = client;
    const template = readTemplate(sql, from, dialect);
    if (template.next >= 0 && !(client.login.capabilities & Capability.multiStatements)) {
      throw SqlError.of(
        'syntax',
        'You have an error in your SQL syntax: the connection does not allow several statements in one query',
      );
    }
    const statement = client.context.statements.of(template.shape, dialect);
    await run(client, {
      statement,
      template,
      target,
      flags: template.next < 0 ? 0 : Status.moreResults,
      binary: undefined,
    });
    from = template.next;
    if (from < 0) return;
    client.rest();
    await client.wire.drained();
  }
}

/** Allows or forbids several statements in one query. */
export async function setOption(client: Client, payload: Buffer): Promise<void> {
  const allowed = new Reader(payload, 1).int(2) === 0;
  const { login, links, wire } = client;
  login.capabilities = (login.capabilities & ~Capability.multiStatements) | (allowed ? Capability.multiStatements : 0);
  for (const link of links.all) await link.command(payload, 'rows');
  wire.send(eof(client.status));
}

/** The `mysql` client asks this for each table, to complete column names. */
export async function listFields(client: Client, payload: Buffer): Promise<void> {
  const table = new Reader(payload, 1).terminated().toString();
  const layout = client.target && client.context.atlas.layoutOf(client.target, table);
  if (!layout) throw SqlError.of('noDatabase', 'No database selected');
  await (await client.links.enter(layout.first)).exchange(payload, client.wire, { expected: 'rows' });
}
