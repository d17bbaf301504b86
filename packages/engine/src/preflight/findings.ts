import type { Check } from '@railswitch/contract';

export const pass = (name: string, detail: string): Check => ({ name, result: 'pass', detail });

export const warn = (name: string, detail: string, remedy?: string, server?: string): Check => ({
  name,
  server,
  result: 'warn',
  detail,
  remedy,
});

export const fail = (name: string, detail: string, remedy: string, server?: string): Check => ({
  name,
  server,
  result: 'fail',
  detail,
  remedy,
});
