export { combine } from './combine.ts';
export { LatestNews } from './latest-news.ts';
export { Pool } from './pool.ts';
