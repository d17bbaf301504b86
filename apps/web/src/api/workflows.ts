import type { LogEntry, Sample, Workflow } from '@railswitch/contract';
import { queryOptions, type QueryKey } from '@tanstack/react-query';
import { api, cache } from './client.ts';
import { later, mergeSeries, mergeWorkflows } from './merge.ts';

/**
 * A list that both replies and events feed. Events that come while a request is under way are laid over its reply,
 * which may have been read before them.
 */
function liveList<T>(
  load: (name: string) => Promise<T[]>,
  merge: (items: T[]) => T[],
  key: (name: string) => QueryKey,
) {
  const loading = new Set<{ name: string; arrived: T[] }>();
  return {
    query: (name: string) =>
      queryOptions({
        queryKey: key(name),
        staleTime: Infinity,
        meta: { fedByEvents: true },
        queryFn: async () => {
          const request = { name, arrived: new Array<T>() };
          loading.add(request);
          const loaded = await load(name).finally(() => loading.delete(request));
          return merge([...loaded, ...request.arrived]);
        },
      }),
    add(name: string, item: T) {
      for (const request of loading) if (request.name === name) request.arrived.push(item);
      cache.setQueryData<T[]>(key(name), (known) => known && merge([...known, item]));
    },
  };
}

async function listAll(): Promise<Workflow[]> {
  const all: Workflow[] = [];
  for (;;) {
    const { items, total } = await api.listWorkflows({ query: { limit: 1000, offset: all.length } });
    all.push(...items);
    if (all.length >= total || items.length === 0) return all;
  }
}

const workflows = liveList(listAll, mergeWorkflows, () => ['listWorkflows']);

export const workflowsQuery = workflows.query('');

export const logs = liveList<LogEntry>(
  (name) => api.getWorkflowLog({ params: { name }, query: { limit: 10_000 } }),
  (entries) => mergeSeries(entries, (entry) => entry.id, 10_000),
  (name) => ['workflow', name, 'log'],
);

export const samples = liveList<Sample>(
  (name) => api.getWorkflowSamples({ params: { name } }),
  (points) => mergeSeries(points, (point) => Date.parse(point.at), 20_000),
  (name) => ['workflow', name, 'samples'],
);

export const workflowQuery = (name: string) =>
  queryOptions({
    queryKey: ['workflow', name],
    queryFn: async ({ queryKey }) => {
      const loaded = await api.getWorkflow({ params: { name } });
      return later(cache.getQueryData<Workflow>(queryKey), loaded);
    },
  });

/** Events leave the detail out, for its size. It is read again at each new state, and often while rows move. */
export const detailQuery = ({ name, state, endedAt }: Workflow) =>
  queryOptions({
    queryKey: ['workflow', name, 'detail'],
    queryFn: () => api.getWorkflowDetail({ params: { name } }),
    refetchInterval: endedAt === null && (state === 'copying' ? 1000 : 3000),
  });

export function keepWorkflow(workflow: Workflow) {
  const { queryKey } = workflowQuery(workflow.name);
  const known = cache.getQueryData(queryKey);
  cache.setQueryData(queryKey, later(known, workflow));
  workflows.add('', workflow);
  if (known?.state !== workflow.state) void cache.invalidateQueries(detailQuery(workflow));
}

export function forgetWorkflow(name: string) {
  cache.setQueryData(workflowsQuery.queryKey, (list) => list?.filter((workflow) => workflow.name !== name));
  void cache.resetQueries({ queryKey: workflowQuery(name).queryKey });
}
