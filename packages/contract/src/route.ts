import { z } from 'zod';
import type { UserRole } from './access.ts';
import { Name } from './names.ts';

export const apiPrefix = '/api/v1';

/** One request of the API. The server, its OpenAPI document and the client are all derived from these. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `apiPrefix`; `:name` stands for one of `params`. */
  path: string;
  summary: string;
  /** The least role that may call it. */
  role: UserRole | 'public';
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Without one, the reply is 204 and empty. */
  reply?: z.ZodType;
  status?: 201 | 202;
  /** It is sent as a POST but changes nothing, so the audit log leaves it out. */
  readOnly?: true;
  /** It honours the Idempotency-Key header. */
  idempotent?: true;
}

export const ByName = z.object({ name: Name });
export const ById = z.object({ id: z.string().min(1).max(64) });

export const Paging = z.object({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  offset: z.coerce.number<number>().int().min(0).default(0),
});

export const pageOf = <T extends z.ZodType>(item: T) =>
  z.object({ items: z.array(item), total: z.number().describe('How many match, on all pages together') });
