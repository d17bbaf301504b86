import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Workflow } from '@railswitch/contract';
import type { MysqlServer } from '@railswitch/sandbox';
import { faults } from './faults.ts';
import { layouts } from './layouts.ts';
import type { Case, Step } from './matrix.ts';
import { Probe } from './probe.ts';
import { Scene, THRESHOLD_MS } from './scene.ts';
import { openSite, type Site } from './site.ts';

/** MySQL's own timeouts, which end the locks of a frozen process, count whole seconds. */
const MOST_WAIT_MS = THRESHOLD_MS + 2000;
const READS = { roles: ['replica', 'rdonly'] };

const isReady = ({ state }: Workflow) => state === 'ready';
const routed = (primary: string, replica: string) => (workflow: Workflow) =>
  isReady(workflow) && workflow.traffic.primary === primary && workflow.traffic.replica === replica;

interface Move {
  request?: [action: string, body?: object];
  /** The step that leads to the state in which this one begins. */
  after?: Step;
  done: (workflow: Workflow) => boolean;
  /** Once asked for, it is never rolled back. */
  irrevocable?: true;
}

const moves: Record<Step, Move> = {
  start: { done: routed('source', 'source') },
  follow: { after: 'start', done: isReady },
  'cut-over': { request: ['cut-over'], after: 'start', done: (now) => now.state === 'completed' && !now.reverted },
  revert: { request: ['revert'], after: 'cut-over', done: ({ reverted }) => reverted },
  switch: { request: ['switch'], after: 'start', done: routed('target', 'target') },
  reverse: { request: ['reverse'], after: 'switch', done: routed('source', 'source') },
  'switch reads': { request: ['switch', READS], after: 'start', done: routed('source', 'target') },
  'reverse reads': { request: ['reverse', READS], after: 'switch reads', done: routed('source', 'source') },
  abort: { request: ['abort'], after: 'start', done: ({ state }) => state === 'aborted', irrevocable: true },
  complete: { request: ['complete'], after: 'switch', done: ({ state }) => state === 'completed', irrevocable: true },
};

export const atRest = ({ state, stage }: Workflow) =>
  ['ready', 'completed', 'aborted'].includes(state) && !/^(Retrying|Reverting)/.test(stage);

export interface Outcome {
  struck: boolean;
  writes: number;
  longestWaitMs: number;
}

/** Runs cases one after another on one service. A workflow serves for as many of them as it can. */
export class Trials {
  private scene: Scene | undefined;

  private constructor(private readonly site: Site) {}

  /** Four server names on two servers. */
  static async open(one: MysqlServer, other: MysqlServer): Promise<Trials> {
    return new Trials(await openSite({ a: one, b: other, c: other, d: one }));
  }

  /** With `lateMs`, the fault comes that long after the engine has left the point. */
  async run(trial: Case, lateMs?: number): Promise<Outcome> {
    try {
      const scene =
        trial.step === 'start' ? await this.setScene(trial) : await this.arrive(trial, moves[trial.step].after!);
      const load = await scene.load();
      const probe = new Probe(scene.shards);
      let struck, writes;
      try {
        await probe.round();
        struck = await this.strike(scene, probe, trial, lateMs);
        await Promise.all([load.more(), probe.round()]);
      } finally {
        this.site.service.release(trial.point);
        [writes] = await Promise.all([load.stop(), probe.stop()]);
      }
      await scene.judge();
      const { primary } = (await scene.show()).traffic;
      const expected = { switch: ['source', primary], reverse: ['target', primary] }[trial.step as string] ?? [primary];
      assert.deepEqual(probe.sides, expected, `Writes were taken by: ${probe.sides.join(', ')}`);
      assert.ok(probe.longestWaitMs < MOST_WAIT_MS, `A write waited ${Math.round(probe.longestWaitMs)} ms`);
      return { struck, writes, longestWaitMs: probe.longestWaitMs };
    } catch (error) {
      if (error instanceof Error) error.message += await this.diary();
      await this.clear();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.clear().finally(() => this.site.close());
  }

  private async strike(scene: Scene, probe: Probe, { step, point, fault }: Case, lateMs?: number): Promise<boolean> {
    const { service } = this.site;
    const { request, done, irrevocable } = moves[step];
    const release = () => service.release(point);
    service.hold(point);
    if (step === 'start') await scene.start();
    let answered = false;
    const reply = request && scene.insist(...request);
    const replied = reply?.catch(() => undefined).finally(() => (answered = true));
    await service.reached(point);
    if (step === 'start') await scene.identify();
    if (lateMs !== undefined) {
      release();
      await sleep(lateMs);
    }
    const struck = await faults[fault]({ scene, probe, release, answered: () => answered });
    const answer = await replied;
    const recovered = await service.reach(scene.name, atRest);
    assert.ok(answer?.body.code !== 'internal', answer?.body.detail);
    if (!request || irrevocable || answer?.status === 200) assert.ok(done(recovered), `It is ${recovered.stage}`);
    // What was rolled back must succeed when it is asked for again.
    else if (!done(recovered)) await this.take(scene, step);
    return struck;
  }

  /** A scene whose workflow is where `step` leaves it, reached without faults. */
  private async arrive(trial: Case, step: Step): Promise<Scene> {
    const now = this.scene?.layout === layouts[trial.layout] ? await this.scene.show() : undefined;
    if (now && moves[step].done(now)) return this.scene!;
    if (step !== 'start') return this.take(await this.arrive(trial, moves[step].after!), step);
    if (now && isReady(now)) return this.take(this.scene!, 'reverse');
    const scene = await this.setScene(trial);
    await scene.start();
    await this.site.service.reach(scene.name, 'ready');
    await scene.identify();
    return scene;
  }

  private async take(scene: Scene, step: Step): Promise<Scene> {
    const { service } = this.site;
    await service.reach(scene.name, atRest);
    const { status, body } = await scene.insist(...moves[step].request!);
    assert.equal(status, 200, body.detail);
    await service.reach(scene.name, moves[step].done);
    return scene;
  }

  private async setScene({ layout }: Case): Promise<Scene> {
    await this.clear();
    return (this.scene = await Scene.set(this.site, layouts[layout]));
  }

  private async clear(): Promise<void> {
    const { scene } = this;
    this.scene = undefined;
    await scene?.clear();
  }

  private async diary(): Promise<string> {
    const { body } = await this.site.service.request('GET', `/workflows/${this.scene?.name}/log`);
    const entries: { at: string; message: string }[] = Array.isArray(body) ? body.slice(-10) : [];
    return entries.map(({ at, message }) => `\n  ${at} ${message}`).join('');
  }
}
