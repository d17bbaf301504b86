import { Problem } from '@railswitch/contract';
import { settle } from '../../async/index.ts';
import { otherSide, type Ports } from '../../traffic/index.ts';
import { type MoveJob, saveFacts } from '../facts.ts';
import { LiveDdl } from '../live-ddl.ts';
import { copyObjects, moveEvents } from '../objects/objects.ts';
import { publishRules } from '../rules.ts';
import { fencesOf } from '../targets.ts';
import { guardBoth, readSide, unguardLiveSide } from '../triggers.ts';

/** The switch protocol's view of a workflow. */
export function portsOf(job: MoveJob, force = false): Ports {
  const ddl = new LiveDdl(job, force ? 'kill' : 'refuse');
  return {
    journal: () => ({ traffic: job.traffic, turn: job.facts.turn, switching: job.facts.switching }),
    save: ({ traffic, ...journal }, followFrom) =>
      job.save({ facts: { ...job.facts, ...journal }, traffic, followFrom }),
    fences: (side) => fencesOf(job, side),
    publish: () => publishRules(job),
    moveEvents: () => moveEvents(job),
    point: (name) => job.point(name),

    async guard() {
      const from = job.traffic.primary;
      await settle(
        [from, otherSide(from)].flatMap((side) => fencesOf(job, side).map((fence) => fence.ensure(side === from, 0))),
      );
      const running = (await copyObjects(job, from)).filter(({ enabled }) => enabled).map(({ name }) => name);
      if (running.length > 0) await saveFacts(job, { runningEvents: running });
      await guardBoth(job, ddl);
    },

    async unguard() {
      try {
        await unguardLiveSide(job, new LiveDdl(job, 'refuse'));
      } catch (error) {
        const blocked = error instanceof Problem && ['blocked', 'threshold-exceeded'].includes(error.code);
        if (!blocked || (await readSide(job, job.traffic.primary)).some(({ triggers }) => !triggers.own)) throw error;
        job.log('warn', `Some open guards stay until the next switch, complete or abort. ${error.message}`);
        job.blockedBy([]);
      }
    },
  };
}
