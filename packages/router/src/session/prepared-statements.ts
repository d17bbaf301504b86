import { Command, int, parseExecute, Reader, SqlError } from '../protocol/index.ts';
import { readTemplate, rewrite } from '../sql/index.ts';
import type { Client } from './client.ts';
import { requireOneServer, tablelessLink } from './dispatch.ts';
import { Prepared, statementCommand } from './prepared.ts';
import { renames } from './request.ts';
import { isRoutersOwn, run } from './run.ts';

/** MySQL's default for a whole server. */
const maxStatements = 16_382;

/** A client's prepared statements, and the commands that work on them. */
export class PreparedStatements {
  private readonly byId = new Map<number, Prepared>();
  private lastId = 0;
  private longDataBytes = 0;

  constructor(private readonly client: Client) {}

  async prepare(sql: string): Promise<void> {
    const { client } = this;
    if (this.byId.size >= maxStatements)
      throw SqlError.of('tooManyStatements', `Can't create more than ${maxStatements} prepared statements`);
    if (!client.settings && sql.includes('"')) await client.learnSettings();
    const read = readTemplate(sql, 0, client.dialect);
    // A second statement is left in, for the server to refuse.
    const template = read.next < 0 ? read : { ...read, sql };
    const prepared = new Prepared(
      client.context.statements.of(template.shape, client.dialect),
      template,
      client.target,
    );
    const [head = Buffer.alloc(12), ...definitions] =
      isRoutersOwn(prepared.statement) && read.next < 0 ? [] : await this.describe(prepared);
    prepared.bindings.count = head.readUInt16LE(7);
    this.byId.set(++this.lastId, prepared);
    head.set(int(this.lastId, 4), 1);
    client.wire.sendAll([head, ...definitions]);
  }

  execute(payload: Buffer): Promise<void> | void {
    const prepared = this.find(payload);
    const { statement, template, target, bindings } = prepared;
    try {
      const execution = parseExecute(payload, bindings);
      return run(this.client, { statement, template, target, flags: 0, binary: { prepared, execution } });
    } finally {
      if (bindings.longData.size > 0) this.dropLongData(prepared);
    }
  }

  /** Kept until the statement runs, as only then is its server known. This command has no reply, not even an error. */
  addLongData(payload: Buffer): void {
    const reader = new Reader(payload, 1);
    const bindings = this.byId.get(reader.int(4))?.bindings;
    const [index, data] = [reader.int(2), reader.rest()];
    if (!bindings || index >= bindings.count) return;
    const parts = bindings.longData.get(index) ?? [];
    bindings.longData.set(index, parts);
    if (data.length > 0) parts.push(Buffer.from(data));
    this.longDataBytes += data.length;
    const limit = this.client.context.maxPacketBytes;
    if (this.longDataBytes > limit)
      throw SqlError.of('packetTooLarge', `Got more long data than the router's limit of ${limit} bytes`);
  }

  async fetch(payload: Buffer): Promise<void> {
    const { last } = this.find(payload);
    if (!last || last.link.closed) throw SqlError.of('noCursor', 'The statement has no open cursor');
    const command = Buffer.concat([statementCommand(Command.fetch, last.id), payload.subarray(5)]);
    await last.link.exchange(command, this.client.wire, { expected: 'rows' });
  }

  async reset(payload: Buffer): Promise<void> {
    const prepared = this.find(payload);
    const { last } = prepared;
    this.dropLongData(prepared);
    if (last && !last.link.closed) await last.link.command(statementCommand(Command.resetStatement, last.id));
    this.client.replyOk();
  }

  close(payload: Buffer): void {
    const id = new Reader(payload, 1).int(4);
    const prepared = this.byId.get(id);
    if (!prepared) return;
    this.dropLongData(prepared);
    prepared.close();
    this.byId.delete(id);
  }

  private async describe(prepared: Prepared): Promise<Buffer[]> {
    const { client } = this;
    const { statement, template, target } = prepared;
    const route = client.route(statement, target);
    const { layout } = route;
    if (layout) requireOneServer(client, route, layout);
    const link = await (layout ? client.links.enter(layout.first) : tablelessLink(client, prepared));
    const sql = rewrite(statement, template, layout ? renames(route, layout.first) : []);
    return (await prepared.prepareOn(link, sql)).description;
  }

  private dropLongData({ bindings }: Prepared): void {
    for (const parts of bindings.longData.values()) for (const { length } of parts) this.longDataBytes -= length;
    bindings.longData.clear();
  }

  private find(payload: Buffer): Prepared {
    const id = new Reader(payload, 1).int(4);
    const prepared = this.byId.get(id);
    if (!prepared) throw SqlError.of('unknownStatement', `Unknown prepared statement handler (${id})`);
    return prepared;
  }
}
