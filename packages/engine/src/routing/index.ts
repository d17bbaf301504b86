export { RoutingTable } from './routing-table.ts';
