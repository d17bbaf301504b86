import { RouterReport, routerSilenceMs } from '@railswitch/contract';
import type { Engine } from '@railswitch/engine';
import type { WebSocket } from 'ws';

/** A router that stops reading is dropped before its news piles up. */
const backlogBytes = 64 * 2 ** 20;

/** Gives the handler of the websocket on which standalone routers follow the rules. */
export function routerFeed(engine: Engine): (socket: WebSocket) => void {
  return (socket) => {
    const attachment = engine.routing.attach((news) => {
      if (socket.bufferedAmount > backlogBytes) socket.terminate();
      else socket.send(JSON.stringify(news));
    });
    const silence = setTimeout(() => socket.terminate(), 2 * routerSilenceMs).unref();
    socket.on('message', (data: Buffer) => {
      silence.refresh();
      try {
        attachment.report(RouterReport.parse(JSON.parse(data.toString()))).catch(engine.onError);
      } catch {
        socket.close(1008, 'That is not the report of a router of this version.');
      }
    });
    socket.on('close', () => {
      clearTimeout(silence);
      attachment.detach().catch(engine.onError);
    });
  };
}
