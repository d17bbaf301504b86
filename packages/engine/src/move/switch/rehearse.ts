import { describeBlockers } from '../../locks/index.ts';
import { otherSide } from '../../traffic/index.ts';
import type { SwitchRequest } from '../../kind/index.ts';
import { describe, type MoveJob, serversOf, sidePlaces, some, tableNames } from '../facts.ts';
import { blockersOf } from '../live-ddl.ts';
import { checkJoins } from '../plan/plan.ts';
import { awaitReplicas, checkWriteSwitch } from '../plan/readiness.ts';

/** Runs the checks of a switch and lists its steps. */
export async function rehearse(
  job: MoveJob,
  { roles, to }: SwitchRequest,
): Promise<{ steps: string[]; warnings: string[] }> {
  const { facts, options } = job;
  const from = otherSide(to);
  const [origin, home] = [describe(facts, from), describe(facts, to)];
  if (roles.length === 0) return { steps: [], warnings: [`Those roles are served by ${home} already.`] };
  const tables = some(tableNames(facts), 5);
  const route = `Route ${roles.join(', ')} traffic for ${tables} to ${home}`;
  const catchUp = `Wait until ${home} has caught up with ${origin}`;
  const warnings = to === 'target' ? (await checkJoins(job, facts)).map(({ detail }) => detail) : [];
  await awaitReplicas(job, roles, to);
  if (!roles.includes('primary')) return { steps: to === job.traffic.primary ? [route] : [catchUp, route], warnings };

  const readiness = await checkWriteSwitch(job);
  warnings.push(...readiness.warnings.map(({ detail }) => detail));
  const blockers = await blockersOf(job, sidePlaces(facts, from));
  if (blockers.length > 0) warnings.push(`A long transaction is in the way: ${describeBlockers(blockers)}.`);
  const hasEvents = readiness.objects.some(({ type }) => type === 'EVENT');
  const steps = [
    `Install guards on ${tables} in ${origin}, and copy its present triggers to ${home}`,
    catchUp,
    `Hold writes at the routers and at the fence on ${some(serversOf(facts[from].shards))}, for at most ${options.cutOverThresholdMs} ms`,
    'Sync the last changes and carry the auto-increment counters over',
    `Close ${origin}, which then refuses writes with error 1290`,
    'Write the journal: a failure before this rolls back, and one after it rolls forward',
    `Open ${home} for writes`,
    route,
    ...(hasEvents ? [`Disable the scheduled events in ${origin} and enable them in ${home}`] : []),
    `Remove the guards from ${home}`,
    `Keep ${origin} current by following ${home}`,
  ];
  return { steps, warnings };
}
