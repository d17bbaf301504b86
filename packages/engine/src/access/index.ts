export { Access, type Credential } from './access.ts';
