import type { QueryRate, RouterStatus } from '@railswitch/contract';
import { queryOptions } from '@tanstack/react-query';
import { read } from '../api/client.ts';

/** Events tell only of routers that come and go, so rates are read each second while one is connected. */
export const routersQuery = queryOptions({
  ...read('listRouters'),
  refetchInterval: ({ state }) => (state.data?.length ? 1000 : false),
});

export const queriesPerSecond = (routers: RouterStatus[], counts: (rate: QueryRate) => boolean = () => true) =>
  routers
    .flatMap(({ queries }) => queries)
    .filter(counts)
    .reduce((sum, rate) => sum + rate.perSecond, 0);
