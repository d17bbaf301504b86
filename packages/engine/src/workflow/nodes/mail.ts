import { setTimeout } from 'node:timers/promises';
import { type ActionReply, Problem, type ProblemBody } from '@railswitch/contract';
import type { Command } from '../actions.ts';
import { asProblem } from '../run/failures.ts';
import type { Repository } from '../state/repository.ts';
import type { Runners } from './runners.ts';

const LOOK_MS = 50;
/** A command that no node has taken by then is withdrawn, and never carried out. */
const TAKEN_WITHIN_MS = 15_000;
const TAKEN = '';

type Reply = { workflow: ActionReply } | { problem: ProblemBody };

/** Carries requests through the store to the node that runs their workflow. Each is carried out at most once. */
export class Mail {
  private readonly repository: Repository;
  private readonly runners: Runners;

  constructor(repository: Repository, runners: Runners) {
    this.repository = repository;
    this.runners = runners;
  }

  async send(name: string, command: Command): Promise<ActionReply> {
    const { db } = this.repository;
    const sentAt = Date.now();
    const { insertId } = await db
      .insertInto('workflow_commands')
      .values({ workflow: name, command: JSON.stringify(command), created_at: sentAt })
      .executeTakeFirstOrThrow();
    const id = Number(insertId);
    try {
      for (let takenIn: number | null = null; ; await setTimeout(LOOK_MS)) {
        const epoch = await this.repository.column(name, 'epoch');
        const { reply } = await db
          .selectFrom('workflow_commands')
          .select('reply')
          .where('id', '=', id)
          .executeTakeFirstOrThrow();
        if (reply) return open(reply);
        if (reply === null) takenIn = null;
        if (reply === TAKEN && (takenIn ??= await this.repository.column(name, 'epoch')) < epoch) {
          throw new Problem(
            'unavailable',
            "The node that had this request stopped. Another has taken over: the workflow's state tells the outcome.",
          );
        }
        const vacant = reply === null && (await this.repository.column(name, 'lease_until')) < Date.now();
        const late = reply === null && Date.now() - sentAt > TAKEN_WITHIN_MS;
        if (!(vacant || late) || !(await this.take(id))) continue;
        if (late) throw new Problem('unavailable', `No node took the request for ${name}. Try again.`);
        return (await this.runners.obey(name, command)) ?? (await this.send(name, command));
      }
    } finally {
      await db.deleteFrom('workflow_commands').where('id', '=', id).execute();
    }
  }

  private async take(id: number): Promise<boolean> {
    const taken = await this.repository.db
      .updateTable('workflow_commands')
      .set({ reply: TAKEN })
      .where('id', '=', id)
      .where('reply', 'is', null)
      .executeTakeFirst();
    return taken.numUpdatedRows > 0n;
  }

  /** Begins the commands that wait for this node's workflows. */
  async collect(onError: (error: unknown) => void): Promise<void> {
    const { db } = this.repository;
    const { names } = this.runners;
    if (names.length === 0) return;
    const rows = await db
      .selectFrom('workflow_commands')
      .select(['id', 'workflow', 'command'])
      .where('workflow', 'in', names)
      .where('reply', 'is', null)
      .where('created_at', '>', Date.now() - TAKEN_WITHIN_MS)
      .orderBy('id')
      .execute();
    for (const { id, workflow, command } of rows) {
      if (!(await this.take(id))) continue;
      this.runners
        .obey(workflow, JSON.parse(command) as Command)
        // A command for a workflow that has left this node is not begun, and goes back for its new one.
        .then((reply): Reply | null => reply && { workflow: reply })
        .catch((error: unknown): Reply => ({ problem: asProblem(error).body }))
        .then((reply) =>
          db
            .updateTable('workflow_commands')
            .set({ reply: reply && JSON.stringify(reply) })
            .where('id', '=', id)
            .execute(),
        )
        .catch(onError);
    }
  }
}

function open(text: string): ActionReply {
  const reply = JSON.parse(text) as Reply;
  if ('workflow' in reply) return reply.workflow;
  throw new Problem(reply.problem.code, reply.problem.detail, { checks: reply.problem.checks });
}
