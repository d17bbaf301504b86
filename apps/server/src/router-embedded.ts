import type { Engine } from '@railswitch/engine';
import { type RouterOptions, type RunningRouter, startRouter } from '@railswitch/router';

/** The router of `serve --router-port`, which follows the same feed as any other, without the websocket. */
export function startEmbeddedRouter(engine: Engine, options: RouterOptions): Promise<RunningRouter> {
  let attachment: ReturnType<Engine['routing']['attach']> | undefined;
  return startRouter(options, {
    embedded: true,
    open: (receive) =>
      new Promise((resolve) => {
        attachment = engine.routing.attach((news) => {
          receive(news);
          resolve();
        });
      }),
    report: (report) => void attachment?.report(report).catch(engine.onError),
    close: () => attachment?.detach().catch(engine.onError),
  });
}
