import type { RouterNews, Topology } from '@railswitch/contract';

/** What the feed has said so far, for a worker that starts later. */
export class LatestNews {
  topology: Topology | undefined;
  private last: RouterNews = { holds: [], lagSeconds: {} };
  private holdEnds = new Map<string, number>();

  /** Its holds end when they do for the other workers, even if the feed has fallen silent. */
  get whole(): RouterNews {
    return { ...this.current, topology: this.topology };
  }

  /** Gives the news to pass on. */
  note(news: RouterNews): RouterNews {
    this.last = news;
    this.topology = news.topology ?? this.topology;
    const now = performance.now();
    this.holdEnds = new Map(news.holds.map(({ id, lastsMs }) => [id, this.holdEnds.get(id) ?? now + lastsMs]));
    return this.current;
  }

  private get current(): RouterNews {
    const now = performance.now();
    const holds = this.last.holds.map((hold) => ({ ...hold, lastsMs: (this.holdEnds.get(hold.id) ?? 0) - now }));
    return { ...this.last, holds: holds.filter(({ lastsMs }) => lastsMs > 0) };
  }
}
