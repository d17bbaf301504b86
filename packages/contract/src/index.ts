export * from './events.ts';
export * from './keyspace.ts';
export * from './names.ts';
export * from './options.ts';
export * from './problem.ts';
export * from './routing.ts';
export * from './workflow-request.ts';
export * from './workflow.ts';
