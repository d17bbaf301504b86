import { afterEach, describe, expect, test, vi } from 'vitest';
import { storeKinds, testStore } from '../../store/test-stores.ts';
import { Activity } from './activity.ts';
import { Repository } from './repository.ts';

afterEach(() => vi.useRealTimers());

describe.each(storeKinds)('on %s', (kind) => {
  test("a workflow keeps its latest log entries, and leaves another's alone", async () => {
    const repository = new Repository(await testStore(kind), 'node');
    const [quiet, noisy] = ['quiet', 'noisy'].map((name) => new Activity(name, repository, () => {}));
    quiet.log('info', 'only');
    await quiet.flushLog();
    for (let n = 1; n <= 13_000; n++) {
      noisy.log('warn', `${n}`);
      if (n % 1000 === 0) await noisy.flushLog();
    }
    const kept = async (name) => (await repository.log(name, { limit: 20_000 })).map(({ message }) => message);
    expect(await kept('noisy')).toEqual(Array.from({ length: 10_000 }, (_, at) => `${3001 + at}`));
    expect(await kept('quiet')).toEqual(['only']);
  });

  test('old samples are thinned to one a minute, and go after a week', async () => {
    const repository = new Repository(await testStore(kind), 'node');
    vi.setSystemTime('2030-01-10T12:00:00Z');
    const activity = new Activity('w', repository, () => {});
    const [dropped, kept] = [
      ['01T11:00:00', '10T11:00:01'],
      ['10T11:00:00', '10T12:09:58', '10T12:09:59'],
    ].map((times) => times.map((time) => `2030-01-${time}Z`));
    for (const at of [...dropped, ...kept]) activity.sample({ at });
    vi.setSystemTime('2030-01-10T12:10:00Z');
    await activity.flushSamples();
    expect((await repository.samples('w')).map(({ at }) => at)).toEqual(kept);
  });
});
