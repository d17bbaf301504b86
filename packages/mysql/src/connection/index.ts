export { driverOptions, type Endpoint } from './driver.ts';
export { errno, isTransient, MysqlError } from './errors.ts';
export { quoteId, quoteTable, quoteText } from './quote.ts';
export { Session } from './session.ts';
