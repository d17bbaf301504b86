import { RemoteFeed } from './remote-feed.ts';
import { type Feed, Router, type RouterOptions } from './router.ts';

export type { Feed, RouterOptions };

export interface RunningRouter {
  readonly port: number;
  /** Lets open transactions finish, for a few seconds. */
  close(): Promise<void>;
}

export const startRouter = (options: RouterOptions, feed: Feed): Promise<RunningRouter> => Router.start(options, feed);

/** `url` is the API's address, or those of several of its nodes with commas between. */
export async function startStandaloneRouter(
  options: RouterOptions & { url: string; token: string },
): Promise<RunningRouter> {
  return startRouter(options, new RemoteFeed(options.url, options.token, (message) => options.log(message)));
}
