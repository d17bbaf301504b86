import { until } from '@railswitch/sandbox';
import type { Probe } from './probe.ts';
import type { Scene } from './scene.ts';
import type { Host } from './site.ts';

export interface Moment {
  scene: Scene;
  probe: Probe;
  /** Lets the engine go on from its pause point. */
  release: () => void;
  /** Whether the interrupted request has had its reply. */
  answered: () => boolean;
}

/** Causes a fault and ends it. Gives false if there was nothing left for it to hit. */
export type Fault = (moment: Moment) => Promise<boolean>;

const CHANGES = /\b(COMMIT|RENAME|UPDATE|DELETE|INSERT|DROP|CREATE|ALTER|LOCK TABLES)\b/;

const kill9: Fault = async ({ scene, probe, release }) => {
  await scene.site.service.crash(async () => {
    release();
    await probe.round();
  });
  return true;
};

const freeze: Fault = async ({ scene, probe, release }) => {
  const { service } = scene.site;
  service.freeze();
  release();
  await probe.round().finally(service.thaw);
  return true;
};

/** Kills the workflow's connections that hold a lock or a transaction, or else all of them. */
const killConnections: Fault = async ({ scene, release }) => {
  const victims = [];
  for (const server of new Set(scene.shards.map(({ host }) => host.server))) {
    const rows = await server.sql(
      `SELECT processlist_id id, SUM(object_type = 'TABLE') > 0 holding
       FROM performance_schema.metadata_locks JOIN performance_schema.threads ON thread_id = owner_thread_id
       GROUP BY processlist_id HAVING SUM(object_type = 'USER LEVEL LOCK' AND object_name LIKE ?)`,
      [`railswitch:${scene.id}:%`],
    );
    victims.push(...rows.map((row) => ({ server, id: Number(row.id), holding: Boolean(Number(row.holding)) })));
  }
  const holders = victims.filter(({ holding }) => holding);
  for (const victim of holders.length > 0 ? holders : victims) {
    // It may have ended meanwhile.
    await victim.server.sql(`KILL ${victim.id}`).catch(() => {});
  }
  release();
  return victims.length > 0;
};

/** The next statement that changes something takes effect, but its connection breaks in place of the reply. */
const loseReply: Fault = async ({ scene, release, answered }) => {
  let armed = true;
  let lost = false;
  const once = new (class extends RegExp {
    override test(text: string): boolean {
      if (!armed || !super.test(text)) return false;
      armed = false;
      return true;
    }
  })(CHANGES);
  for (const { proxy } of Object.values(scene.site.hosts)) void proxy.dropReplyTo(once).then(() => (lost = true));
  release();
  await until('a reply to be lost, or the request to end', () => lost || (armed && answered()));
  armed = false;
  return lost;
};

/** The server is out of the service's reach until the workflow has met with that. */
const outage =
  (name: string, begin: (host: Host) => unknown, end: (host: Host) => unknown): Fault =>
  async ({ scene, probe, release, answered }) => {
    const host = scene.site.hosts[name]!;
    await begin(host);
    try {
      release();
      await until('the workflow to meet the failure', async () => answered() || (await isRetrying(scene)));
      await probe.round();
    } finally {
      await end(host);
    }
    return true;
  };

const restore = ({ proxy }: Host) => proxy.restore();
const serverDown = (name: string) => outage(name, ({ proxy }) => proxy.refuse(), restore);
const deadNetwork = (name: string) => outage(name, ({ proxy }) => proxy.blackhole(), restore);
const serverCrash = (name: string) =>
  outage(
    name,
    ({ server }) => server.kill(),
    ({ server }) => server.restart(),
  );

export const isRetrying = async (scene: Scene): Promise<boolean> => (await scene.show()).stage.startsWith('Retrying');

export const faults = {
  'kill -9': kill9,
  SIGSTOP: freeze,
  'a killed connection': killConnections,
  'a lost reply': loseReply,
  'server a failing': serverDown('a'),
  'server b failing': serverDown('b'),
  'server c failing': serverDown('c'),
  'server d failing': serverDown('d'),
  'silence from the source': deadNetwork('a'),
  'silence from the target': deadNetwork('b'),
  'a crash of the source': serverCrash('a'),
  'a crash of the target': serverCrash('b'),
};

export type FaultName = keyof typeof faults;
