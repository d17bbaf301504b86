import { type Check, Problem, requirePassed, type Role, type Side } from '@railswitch/contract';
import { executedGtids, quoteText } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { otherSide } from '../../traffic/index.ts';
import { checkDependents } from './check-dependents.ts';
import { checkForeignKeys } from './check-foreign-keys.ts';
import { checkPrograms } from './check-programs.ts';
import { checkServers } from './check-servers.ts';
import { checkShardsAlike } from './check-shards.ts';
import { checkNewTables } from './check-tables.ts';
import type { MoveJob, ObjectName } from '../facts.ts';
import { findObjects } from '../objects/find-objects.ts';
import { readObjects } from '../objects/objects.ts';
import { definersOf } from './plan.ts';
import { ownTriggers, readSide } from '../triggers.ts';

interface Readiness {
  warnings: Check[];
  /** With any that the source has gained since. */
  objects: ObjectName[];
}

/** Checks that the closed side can take writes and that the other can follow it. Changes nothing. */
export async function checkWriteSwitch(job: MoveJob): Promise<Readiness> {
  const { facts } = job;
  const from = job.traffic.primary;
  const forward = from === 'source';
  const { found, checks: objectChecks } = forward
    ? await findObjects(job, facts, facts.objects)
    : { found: [], checks: [] };
  const objects = [...facts.objects, ...found.map(({ type, name }) => ({ type, name }))];
  const live = await readSide(job, from);
  const triggers = ownTriggers({ ...facts, objects }, live);
  const originals = await readObjects(job, facts[from].shards[0]!, objects);
  const shardChecks = await checkShardsAlike(job, facts, from, objects);
  const checks = await settle([
    checkServers(job, facts, definersOf(triggers, found)),
    checkPrograms(job, facts, from, { triggers, objects: originals }),
    checkForeignKeys(job, facts, from),
    checkDependents(job, { ...facts, objects }, from, otherSide(from)),
    checkNewTables(job, facts, from),
  ]);
  const all = [...objectChecks, ...shardChecks, ...checks.flat()];
  requirePassed(all);
  return { warnings: all.filter(({ result }) => result === 'warn'), objects };
}

/** The servers that will serve these roles must have what their primaries have, or readers would go back in time. */
export async function awaitReplicas(job: MoveJob, roles: Role[], side: Side): Promise<void> {
  const primaries = new Map(
    job.facts[side].shards.flatMap((shard) =>
      roles.flatMap((role) =>
        role === 'primary' ? [] : shard[role].map((replica) => [replica, shard.primary] as const),
      ),
    ),
  );
  const seconds = Math.max(job.options.cutOverThresholdMs / 1000, 1);
  await settle(
    [...primaries].map(async ([replica, primary]) => {
      const position = await job.sessions.use(primary, executedGtids);
      const wait = `SELECT WAIT_FOR_EXECUTED_GTID_SET(${quoteText(position.toString())}, ${seconds})`;
      if ((await job.sessions.use(replica, (session) => session.value(wait))) === '0') return;
      const remedy = 'Try again when it has caught up, or check that it replicates.';
      throw new Problem(
        'blocked',
        `${replica} would serve reads, but is more than ${seconds} s behind ${primary}. ${remedy}`,
      );
    }),
  );
}
