import { hasEnded, type Workflow, type WorkflowQuery, type WorkflowRequest } from '@railswitch/contract';

const keyspacesOf = (request: WorkflowRequest) =>
  request.kind === 'move-tables' ? [request.source, request.target] : [request.keyspace];

function textOf({ name, request }: Workflow): string {
  const subject = request.kind === 'schema-change' ? request.sql : request.kind === 'move-tables' ? request.tables : [];
  return [name, keyspacesOf(request), subject].flat().join('\n').toLowerCase();
}

export function searchWorkflows(all: Workflow[], { search, kind, state, keyspace, offset, limit }: WorkflowQuery) {
  const words = search?.toLowerCase().split(/\s+/) ?? [];
  const matches = all.filter(
    (workflow) =>
      (!kind || workflow.kind === kind) &&
      (!state || state === workflow.state || state === (hasEnded(workflow) ? 'ended' : 'active')) &&
      (!keyspace || keyspacesOf(workflow.request).includes(keyspace)) &&
      words.every((word) => textOf(workflow).includes(word)),
  );
  return { items: matches.slice(offset, offset + limit), total: matches.length };
}
