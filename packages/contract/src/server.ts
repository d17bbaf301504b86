import { z } from 'zod';
import { Name, Timestamp } from './names.ts';
import { Check } from './problem.ts';

export const Tls = z
  .enum(['required', 'verify', 'off'])
  .describe("required encrypts; verify also checks the server's certificate and name");
export type Tls = z.infer<typeof Tls>;

export const Server = z.object({
  name: z.string(),
  host: z.string(),
  port: z.number(),
  user: z.string(),
  tls: Tls,
  ca: z.string().nullable(),
  createdAt: Timestamp,
});
export type Server = z.infer<typeof Server>;

const connection = {
  url: z.string().trim().min(1).max(4096).describe('mysql://user:password@host:port'),
  password: z.string().max(1024).optional().describe("Taken as it is, in place of the URL's"),
  tls: Tls.optional().describe('By default verify where a CA is given, else required'),
  ca: z.string().trim().max(500_000).nullable().optional().describe('The PEM certificates that verify trusts'),
};

export const Connection = z.strictObject(connection);
export type Connection = z.infer<typeof Connection>;

export const NewServer = z.strictObject({
  name: Name,
  ...connection,
  credentialsFrom: Name.optional().describe('Use the account and TLS settings of this server, as for its replica'),
});
export type NewServer = z.infer<typeof NewServer>;

/** What is left out stays as it is. A URL without a user or password keeps the stored one. */
export const ServerChange = z.strictObject({ ...connection, user: z.string().trim().min(1).max(255) }).partial();
export type ServerChange = z.infer<typeof ServerChange>;

export const Database = z.object({ name: z.string(), tables: z.number(), bytes: z.number() });
export type Database = z.infer<typeof Database>;

export const Probe = z.object({
  reachable: z.boolean(),
  host: z.string(),
  port: z.number(),
  user: z.string(),
  version: z.string().nullable(),
  readOnly: z.boolean(),
  checks: z.array(Check),
  databases: z.array(Database),
  replicas: z.array(
    z.object({ host: z.string(), port: z.number(), server: z.string().nullable().describe('Its name, once added') }),
  ),
  grants: z.array(z.string()).describe('The statements that give the account just what it needs'),
});
export type Probe = z.infer<typeof Probe>;

export const Leftover = z.object({
  id: z.string().describe('What a clean-up request names'),
  kind: z.enum(['table', 'trigger', 'database', 'fence']),
  job: z.string().describe('The id of the workflow that made it'),
  database: z.string(),
  name: z.string(),
  bytes: z.number(),
  risk: z.string().nullable().describe('What removing it could cost; it is then removed only when named'),
});
export type Leftover = z.infer<typeof Leftover>;

export const CleanUp = z.strictObject({
  ids: z.array(z.string()).max(100_000).optional().describe('Just these, risky or not; else all that carry no risk'),
});
export const CleanedUp = z.object({ removed: z.array(Leftover), kept: z.array(Leftover) });
export type CleanedUp = z.infer<typeof CleanedUp>;
