export { Repository } from './state/repository.ts';
export { Workflows } from './workflows.ts';
