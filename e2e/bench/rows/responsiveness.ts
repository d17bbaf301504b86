import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, timeMs, usageOf } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { createTable } from '../lab/tables.ts';
import { eventSocket, reach, startMove } from '../tools/railswitch.ts';

export default {
  title: 'The API and 200 websocket clients during a full-speed move',
  goal: 'API p99 under 50 ms; updates within 250 ms',
  async run(lab) {
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    const database = await createTable(a, lab.scaled(2_000_000));
    const service = await lab.service({ a, b });

    // Each change carries a number of its own, in an option too large to matter, by which its update is recognised.
    const FIRST_MARK = 700_000_000;
    const sentAt = new Map<number, number>();
    const delays: number[] = [];
    const clients = Array.from({ length: 201 }, () => {
      const client = eventSocket(service);
      const seen = new Set<number>();
      lab.onClose(() => client.terminate());
      return client.on('message', (message: Buffer) => {
        const mark = Number(/"maxHistoryLength":(7\d{8})/.exec(message.toString())?.[1]);
        if (sentAt.has(mark) && !seen.has(mark)) delays.push(performance.now() - sentAt.get(mark)!);
        seen.add(mark);
      });
    });
    await Promise.all(clients.map((client) => once(client, 'open')));
    // One client reads nothing, to show in the memory figure.
    clients[0]!.pause();

    const name = await startMove(service, database);
    const moved = reach(service, name, 'ready');
    const running = () => Promise.race([moved.then(() => false), sleep(20, true)]);
    const replies = [];
    do {
      replies.push(await timeMs(() => service.show(name)));
      if (replies.length % 25 !== 1) continue;
      const mark = FIRST_MARK + replies.length;
      sentAt.set(mark, performance.now());
      await service.setOptions(name, { maxHistoryLength: mark });
    } while (await running());
    await sleep(500);

    lab.record('API p99', percentile(replies, 99), 'ms');
    lab.record('websocket p99', percentile(delays, 99), 'ms');
    lab.record('our peak memory', usageOf(service.pid()).peakMb, 'MB');
  },
} satisfies Row;
