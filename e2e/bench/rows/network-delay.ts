import { startProxy } from '@railswitch/sandbox';
import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild 2M rows over a link with a round trip of 2 ms',
  goal: 'ahead of the peers',
  async run(lab) {
    const server = await lab.mysql();
    const proxy = await startProxy(server.port);
    lab.onClose(() => proxy.stop());
    proxy.delay(1);
    await raceRebuild(lab, { server, port: proxy.port, rows: lab.scaled(2_000_000) });
  },
} satisfies Row;
