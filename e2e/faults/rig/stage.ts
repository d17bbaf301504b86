import type { MysqlServer } from '@railswitch/sandbox';
import { expect, type TestContext } from 'vitest';
import type { Layout } from './layouts.ts';
import { Probe } from './probe.ts';
import { Scene } from './scene.ts';
import { openSite } from './site.ts';
import { atRest } from './trial.ts';

/** A scene for one test, on a service of its own, with the application and the probe running. */
export async function stage(context: TestContext, servers: Record<string, MysqlServer>, layout: Layout, rows?: number) {
  const site = await openSite(servers);
  const { service } = site;
  let stopWriting: (() => Promise<unknown>) | undefined;
  const scene = await Scene.set(site, layout, rows);
  context.onTestFinished(async () => {
    await stopWriting?.();
    await site.close();
    await scene.dropDatabases();
  });

  let load: Awaited<ReturnType<Scene['load']>>;
  let probe: Probe;
  /** Starts the application, on whichever servers the names lead to now. */
  async function connect(): Promise<void> {
    await stopWriting?.();
    load = await scene.load();
    probe = new Probe(scene.shards);
    stopWriting = () => Promise.all([load.stop(), probe.stop()]);
  }
  await connect();

  const reach = (goal: Parameters<typeof service.reach>[1], seconds?: number) =>
    service.reach(scene.name, goal, seconds);

  /** Stops the application, and checks everything that it was told. */
  async function judge(): Promise<void> {
    await reach(atRest);
    await Promise.all([load.more(), probe.round()]);
    await stopWriting?.();
    await scene.judge();
    expect(probe.sides.length, `Writes were taken by: ${probe.sides.join(', ')}`).toBeLessThanOrEqual(2);
    expect(probe.sides.at(-1)).toBe((await scene.show()).traffic.primary);
  }

  return {
    scene,
    service,
    hosts: site.hosts,
    connect,
    disconnect: () => stopWriting?.(),
    reach,
    ask: (action: string) => scene.ask(action),
    judge,
    moreWrites: () => load.more(),
    ready: (options?: object) => scene.start(options).then(() => reach('ready')),
    log: async () => JSON.stringify(await service.call('GET', `/workflows/${scene.name}/log`)),
    /** Cuts over or switches, and judges the outcome. */
    async finish(): Promise<void> {
      await reach(atRest);
      const { status, body } = await scene.insist(layout.kind === 'schema-change' ? 'cut-over' : 'switch');
      expect(status, body.detail).toBe(200);
      await judge();
    },
  };
}
