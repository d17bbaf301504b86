import type { Key } from '@railswitch/mysql';
import { ANY_SOURCE, type Keys } from '../selection.ts';
import type { Track } from '../track.ts';

/** Keys by table, each once however often it changed. */
export class KeySets {
  readonly tracks = new Map<Track, Keys>();

  get size(): number {
    let size = 0;
    for (const keys of this.tracks.values()) size += keys.size;
    return size;
  }

  add(track: Track, added: Iterable<Key>, source = ANY_SOURCE): void {
    const keys: Keys = this.tracks.get(track) ?? new Map();
    for (const key of added) {
      // A row that lies off its own shard, or that two shards report, is looked for on all of them.
      const certain = source >= 0 && (keys.get(key) ?? source) === source && track.home('sources', key) === source;
      keys.set(key, certain ? source : ANY_SOURCE);
    }
    if (keys.size > 0) this.tracks.set(track, keys);
  }

  addAll(other: KeySets): void {
    for (const [track, keys] of other.tracks) this.add(track, keys.keys());
  }

  has(track: Track, key: Key): boolean {
    return this.tracks.get(track)?.has(key) ?? false;
  }
}

/** What the targets still lack. A window empties it only as its writes commit. */
export class Backlog {
  keys = new KeySets();
  /** Tables that changed in rows that nobody can name, and that must be compared whole. */
  readonly rescans = new Set<Track>();

  get empty(): boolean {
    return this.keys.tracks.size === 0 && this.rescans.size === 0;
  }
}
