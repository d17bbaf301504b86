import http from 'node:http';

/**
 * Java's HTTP client and `curl --http2` offer an upgrade to h2c with every request. Node would hand all of those to
 * the websocket server, which refuses them, and before version 22 has no option to choose.
 */
export class IncomingMessage extends http.IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_: boolean) {}
}
