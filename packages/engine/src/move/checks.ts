import type { Check } from '@railswitch/contract';

export const fail = (name: string, detail: string, remedy: string, server?: string): Check => ({
  name,
  server,
  result: 'fail',
  detail,
  remedy,
});

export const warn = (name: string, detail: string, server?: string): Check => ({
  name,
  server,
  result: 'warn',
  detail,
});

export const pass = (name: string, detail: string): Check => ({ name, result: 'pass', detail });
