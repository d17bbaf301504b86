import { Problem, type Side } from '@railswitch/contract';
import { ifError, isError, quoteText, type Session } from '@railswitch/mysql';
import type { Sessions } from '../sessions/index.ts';
import { abandon } from './abandon.ts';
import type { Fence, FenceHold } from './ports.ts';

const FENCES = '`_railswitch`.`fence`';

const CREATE = [
  'CREATE DATABASE IF NOT EXISTS `_railswitch`',
  `CREATE TABLE IF NOT EXISTS ${FENCES} (
    id VARBINARY(100) NOT NULL PRIMARY KEY COMMENT 'workflow:side:server',
    is_open BOOLEAN NOT NULL,
    turn INT UNSIGNED NOT NULL
  ) ENGINE = InnoDB`,
];

/** The row that every guard of one side reads on one server. A missing row counts as closed. */
export class FenceRow implements Fence {
  private readonly sessions: Sessions;
  private readonly server: string;
  private readonly id: string;

  constructor({ id, sessions }: { id: string; sessions: Sessions }, side: Side, server: string) {
    this.sessions = sessions;
    this.server = server;
    // Two names for one server get two rows, so their holds do not wait for each other.
    this.id = quoteText(`${id}:${side}:${server}`);
  }

  /** A locking read: it waits for a hold, and sees the latest commit whatever the writer's snapshot. */
  get isOpenSql(): string {
    return `EXISTS (SELECT 1 FROM ${FENCES} WHERE id = ${this.id} AND is_open FOR SHARE)`;
  }

  /** Creates the row if it is missing. Otherwise it takes no lock. */
  ensure(open: boolean, turn: number): Promise<void> {
    return this.sessions.use(this.server, async (session) => {
      if (await this.exists(session)) return;
      await session.script([...CREATE, `INSERT INTO ${FENCES} VALUES (${this.id}, ${open}, ${turn})`]);
    });
  }

  async open(turn: number): Promise<void> {
    await this.ensure(true, turn);
    await this.sessions.use(this.server, (session) => session.run(this.change(true, turn)));
  }

  remove(): Promise<void> {
    return this.sessions.use(this.server, async (session) => {
      if (await this.exists(session)) await session.run(`DELETE FROM ${FENCES} WHERE id = ${this.id}`);
    });
  }

  async connect(): Promise<FenceHold> {
    const session = await this.sessions.open(this.server);
    return {
      begin: (change, turn, withinMs) => this.hold(session, this.change(change === 'open', turn), withinMs),
      commit: () => session.run('COMMIT'),
      end: () => abandon(this.sessions, this.server, session),
    };
  }

  /** Should this process freeze, the server ends the wait and then the idle connection soon after `withinMs`. */
  private async hold(session: Session, change: string, withinMs: number): Promise<void> {
    const seconds = Math.ceil(withinMs / 1000) + 1;
    await session.run(`SET lock_wait_timeout = ${seconds}, innodb_lock_wait_timeout = ${seconds},
      wait_timeout = ${seconds}, @until = UNIX_TIMESTAMP(SYSDATE(3)) + ${withinMs / 1000}`);
    for (;;) {
      try {
        const [, { affectedRows }] = await Promise.all([
          session.run('BEGIN'),
          session.run(change),
          session.run('SET wait_timeout = CAST(GREATEST(@until - UNIX_TIMESTAMP(SYSDATE(3)), 0) + 1 AS UNSIGNED)'),
        ]);
        if (affectedRows === 1) return;
        throw new Problem('blocked', `The fence on ${this.server} was changed from elsewhere. Try again.`);
      } catch (error) {
        // A writer that we wait for may want a row that one queued behind us has locked. MySQL then picks us to give way.
        if (!isError(error, 'deadlock')) throw error;
      }
    }
  }

  private change(open: boolean, turn: number): string {
    return `UPDATE ${FENCES} SET is_open = ${open}, turn = ${turn} WHERE id = ${this.id} AND turn <= ${turn}`;
  }

  private async exists(session: Session): Promise<boolean> {
    const found = await session
      .value(`SELECT 1 FROM ${FENCES} WHERE id = ${this.id}`)
      .catch(ifError(['no-such-table'], null));
    return found !== null;
  }
}
