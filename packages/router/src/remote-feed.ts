import {
  apiPrefix,
  Problem,
  routerFeedPath,
  RouterNews,
  type RouterReport,
  routerSilenceMs,
} from '@railswitch/contract';
import { WebSocket } from 'ws';
import type { Feed } from './router.ts';

const retryMs = 250;
/** A missed heartbeat is enough to give a feed up once a fence has been met. */
const suspiciousSilenceMs = 1500;

/** Follows the API's feed, trying its nodes in turn for as long as it takes. */
export class RemoteFeed implements Feed {
  readonly embedded = false;
  private readonly urls: URL[];
  private socket: WebSocket | undefined;
  private timer: NodeJS.Timeout | undefined;
  private heardAt = 0;
  private attempts = 0;
  private complaint = '';
  private closed = false;

  constructor(
    urls: string,
    private readonly token: string,
    private readonly log: (message: string) => void,
  ) {
    this.urls = urls.split(',').map((url) => {
      const address = url.trim().replace(/\/*$/, apiPrefix + routerFeedPath);
      if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address);
      throw new Problem('bad-request', `"${url}" is not the API's address. Give it as http://host:7300.`);
    });
  }

  open(receive: (news: RouterNews) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.connect((news) => {
        receive(news);
        resolve();
      }, reject);
    });
  }

  report(report: RouterReport): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(report));
  }

  suspect(): void {
    if (this.socket?.readyState === WebSocket.OPEN && Date.now() - this.heardAt > suspiciousSilenceMs)
      this.socket.terminate();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.socket?.terminate();
  }

  private connect(receive: (news: RouterNews) => void, refuse: (problem: Problem) => void): void {
    const url = this.urls[this.attempts++ % this.urls.length] ?? '';
    const socket = (this.socket = new WebSocket(url, { headers: { authorization: `Bearer ${this.token.trim()}` } }));
    let reason = 'it closed the feed or fell silent';
    this.heardAt = Date.now();
    this.timer = setTimeout(() => socket.terminate(), routerSilenceMs);
    socket
      .on('message', (data: Buffer) => {
        this.heardAt = Date.now();
        this.timer?.refresh();
        try {
          receive(RouterNews.parse(JSON.parse(data.toString())));
        } catch (error) {
          reason = `its news was not understood: ${String(error)}`;
          return socket.terminate();
        }
        if (this.complaint) this.log(`The router follows ${new URL(url).origin} again.`);
        this.complaint = '';
      })
      .on('error', ({ message }) => {
        reason = message;
        // Once the router serves, this has no effect: it keeps its rules and goes on trying.
        if (/ 40[13]$/.test(message))
          refuse(new Problem('unauthenticated', "The API refused the router's token. Give it an admin's token."));
      })
      .on('close', () => {
        clearTimeout(this.timer);
        if (this.closed) return;
        if (!this.complaint)
          this.log(
            `The router has no feed from ${new URL(url).origin}: ${reason}. It keeps any rules that it has, and tries again.`,
          );
        this.complaint = reason;
        this.timer = setTimeout(() => this.connect(receive, refuse), retryMs);
      });
  }
}
