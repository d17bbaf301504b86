import { z } from 'zod';

/** The name of a server, keyspace or workflow. */
export const Name = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9_][\w.-]{0,63}$/, 'use up to 64 letters, digits, dots, dashes and underscores');

/** The name of a MySQL database, table or column. */
export const Identifier = z.string().trim().min(1).max(64);

export const roles = ['rdonly', 'replica', 'primary'] as const;
export const Role = z.enum(roles);
export type Role = z.infer<typeof Role>;

export const Side = z.enum(['source', 'target']);
export type Side = z.infer<typeof Side>;

export const Timestamp = z.iso.datetime();
