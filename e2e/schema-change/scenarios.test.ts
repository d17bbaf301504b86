// Each folder has setup.sql and alter.sql, and may have during.sql (writes while the change runs), afterwards.sql
// (writes after the cut-over) and error.txt (a pattern for the failure). MySQL's own ALTER on a twin is the judge.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sharedMysql } from '@railswitch/sandbox';
import { describe, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await sharedMysql('a');
const engine = await startEngine({ a: server });
const folder = new URL('scenarios/', import.meta.url);

describe.each(readdirSync(folder))('%s', (scenario) => {
  const [setup, alter, during, afterwards, error] = [
    'setup.sql',
    'alter.sql',
    'during.sql',
    'afterwards.sql',
    'error.txt',
  ].map((file) => {
    const path = new URL(`${scenario}/${file}`, folder);
    return existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  });
  const lines = (inserts) =>
    setup
      .split('\n')
      .filter((line) => line.startsWith('INSERT') === inserts)
      .join('\n');

  test.each(['copy', 'following'])('through the %s', async (path) => {
    const twin = await openDatabase(server, `${setup}\n${during}`);
    const original = await twin.state();
    const originalWithoutCounters = await twin.state({ counters: false, rows: !alter.startsWith('-- lossy') });
    const refusal = await twin.sql(`SET sql_mode = DEFAULT; ${alter}`).then(
      () => null,
      (reason) => reason,
    );
    expect(refusal?.message).toEqual(error ? expect.any(String) : undefined);

    const live = await engine.keyspace(path === 'copy' ? `${setup}\n${during}` : lines(false));
    let name;
    const change = async () => {
      name = await engine.start(live.name, alter, {
        method: 'copy',
        postponeCutOver: true,
        chunkRows: 2,
        deferIndexes: path === 'copy' ? 'always' : 'never',
      });
      await engine.reach(name, 'ready');
      if (path === 'following') await live.sql(`${lines(true)}\n${during}`);
      await engine.act(name, 'cut-over').catch(() => {});
      await engine.reach(name, 'completed');
    };

    if (error) {
      await expect(change()).rejects.toThrow(new RegExp(error));
      if (name) await engine.act(name, 'abort');
      expect(await live.state()).toEqual(original);
      expect(await live.ours()).toEqual([]);
      return;
    }
    await change();
    const counters = !alter.includes('may reserve more ids');
    expect(await live.state({ counters })).toEqual(await twin.state({ counters }));
    if (path === 'following') {
      await live.rewrite();
      await engine.act(name, 'revert');
      expect(await live.state({ counters: false, rows: !alter.startsWith('-- lossy') })).toEqual(
        originalWithoutCounters,
      );
    } else if (afterwards) {
      await Promise.all([live.sql(afterwards), twin.sql(afterwards)]);
      expect(await live.state()).toEqual(await twin.state());
    }
  });
});
