export { Repository } from './repository.ts';
export { Workflows } from './workflows.ts';
