import { eventsUrl, type Event } from '@railswitch/contract';
import ReconnectingWebSocket from 'partysocket/ws';
import { createContext, use, useEffect, useState } from 'react';
import { cache, identityKey, read, refresh } from './client.ts';
import { forgetWorkflow, keepWorkflow, logs, samples } from './workflows.ts';

/** Longer than two heartbeats: a link that died without closing is noticed by its silence. */
const silenceMs = 12_000;

function apply(event: Event) {
  switch (event.type) {
    case 'workflow':
      return keepWorkflow(event.workflow);
    case 'workflow-removed':
      return forgetWorkflow(event.name);
    case 'log':
      return logs.add(event.name, event.entry);
    case 'sample':
      return samples.add(event.name, event.sample);
    case 'routing':
      return void cache.setQueryData(read('getRouting').queryKey, (known) =>
        known && known.version > event.routing.version ? known : event.routing,
      );
    case 'changed':
      return refresh(
        ({ servers: 'listServers', keyspaces: 'listKeyspaces', routers: 'listRouters' } as const)[event.collection],
      );
    case 'heartbeat':
      return undefined;
  }
}

/** Feeds the cache from the websocket. Gives the time of the last news while the link is down, and otherwise null. */
export function useLiveUpdates(): number | null {
  const [staleSince, setStaleSince] = useState<number | null>(null);
  useEffect(() => {
    const socket = new ReconnectingWebSocket(eventsUrl(document.baseURI), [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 4000,
    });
    let heardAt = Date.now();
    let watchdog: number | undefined;
    const heard = () => {
      heardAt = Date.now();
      clearTimeout(watchdog);
      watchdog = setTimeout(() => socket.reconnect(), silenceMs);
    };
    const catchUp = async () => {
      // What happened before now came in no event, and the data counts as stale until it has been read again.
      cache.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
      await cache.cancelQueries({ predicate: (query) => !query.isStatic() });
      await cache.invalidateQueries();
      if (socket.readyState === socket.OPEN) setStaleSince(null);
    };
    socket.onopen = () => {
      heard();
      void catchUp();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      heard();
      apply(JSON.parse(data) as Event);
    };
    socket.onclose = () => {
      clearTimeout(watchdog);
      setStaleSince(heardAt);
      void cache.invalidateQueries({ queryKey: identityKey }, { cancelRefetch: false });
    };
    return () => {
      clearTimeout(watchdog);
      socket.onclose = null;
      socket.close();
    };
  }, []);
  return staleSince;
}

export const StaleContext = createContext(false);
export const useStale = () => use(StaleContext);
