// Causes seeded random faults at and just after the engine's pause points, under loads that remember every write.
import { parseArgs } from 'node:util';
import { startMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { casesOf, layoutNames, titleOf, type Case } from '../faults/rig/matrix.ts';
import { LostWrites } from '../faults/rig/scene.ts';
import { Trials } from '../faults/rig/trial.ts';

const { values: flags } = parseArgs({
  options: {
    faults: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    help: { type: 'boolean' },
  },
});
const [count, seed] = [Number(flags.faults), Number(flags.seed)];
if (flags.help || !Number.isInteger(count) || count < 1 || !Number.isInteger(seed)) {
  console.log('Usage: npm run soak -- [--faults 500] [--seed 1]');
  process.exit(flags.help ? 0 : 2);
}

const totals = { faults: 0, failed: 0, writes: 0, lostRows: 0, longestWaitMs: 0 };
const byFault = new Map<string, number>();

/** Whether the fault found something to hit. */
async function runOne(trials: Trials, trial: Case, lateMs: number | undefined): Promise<boolean> {
  try {
    const { struck, writes, longestWaitMs } = await trials.run(trial, lateMs);
    totals.writes += writes;
    totals.longestWaitMs = Math.max(totals.longestWaitMs, longestWaitMs);
    return struck;
  } catch (error) {
    totals.failed++;
    if (error instanceof LostWrites) totals.lostRows += error.rows;
    console.error(`FAILED ${trial.layout}: ${titleOf(trial)}, ${lateMs ?? 0} ms late\n${String(error)}`);
    return true;
  }
}

const begin = Date.now();
const [one, other] = await Promise.all([startMysql(), startMysql()]);
await Promise.all(
  layoutNames.map(async (layout, lane) => {
    const share = Math.floor((count + lane) / layoutNames.length);
    const lateness = fc.option(fc.integer({ min: 0, max: 60 }), { nil: undefined, freq: 3 });
    const draws = fc.noBias(fc.tuple(fc.constantFrom(...casesOf(layout)), lateness));
    const trials = await Trials.open(one, other);
    let struck = 0;
    for (const [trial, lateMs] of fc.sample(draws, { seed: seed * layoutNames.length + lane, numRuns: 10 * share })) {
      if (struck === share) break;
      if (!(await runOne(trials, trial, lateMs))) continue;
      struck++;
      byFault.set(trial.fault, (byFault.get(trial.fault) ?? 0) + 1);
      if (++totals.faults % 25 === 0) console.log(`${totals.faults} faults, ${totals.writes} writes acknowledged`);
    }
    await trials.close();
  }),
);
await Promise.all([one.stop(), other.stop()]);

console.log(`
Seed ${seed}, ${Math.round((Date.now() - begin) / 1000)} s
Faults:               ${totals.faults} (${[...byFault].map(([name, times]) => `${name}: ${times}`).join(', ')})
Not survived:         ${totals.failed}
Writes acknowledged:  ${totals.writes}
Rows with lost writes: ${totals.lostRows}
Longest wait on a lock: ${Math.round(totals.longestWaitMs)} ms`);
process.exit(totals.failed > 0 ? 1 : 0);
