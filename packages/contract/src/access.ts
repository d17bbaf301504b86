import { z } from 'zod';
import { Timestamp } from './names.ts';

/** Each role may do all that the ones before it may. */
export const userRoles = ['viewer', 'operator', 'admin'] as const;
export const UserRole = z.enum(userRoles);
export type UserRole = z.infer<typeof UserRole>;

export const roleAllows = (role: UserRole, least: UserRole): boolean =>
  userRoles.indexOf(role) >= userRoles.indexOf(least);

export const UserName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9_][a-z0-9_.@+-]{0,63}$/, 'use up to 64 letters, digits and the signs _ . @ + -');
const Password = z.string().min(10, 'use at least 10 characters').max(1024);

export const User = z.object({ name: z.string(), role: UserRole, createdAt: Timestamp });
export type User = z.infer<typeof User>;

export const NewUser = z.strictObject({ name: UserName, password: Password, role: UserRole });
export type NewUser = z.infer<typeof NewUser>;

export const UserChange = NewUser.omit({ name: true }).partial();
export type UserChange = z.infer<typeof UserChange>;

export const PasswordChange = z.strictObject({ current: z.string().max(1024), password: Password });

export const SignIn = z.union(
  [
    z.strictObject({ user: z.string().trim().toLowerCase().max(64), password: z.string().max(1024) }),
    z.strictObject({ token: z.string().trim().min(1).max(1024) }),
  ],
  'give user and password, or token',
);
export type SignIn = z.infer<typeof SignIn>;

export const Identity = z.object({
  name: z.string().describe("The user's name, or the token's"),
  role: UserRole,
  kind: z.enum(['user', 'token']),
});
export type Identity = z.infer<typeof Identity>;

export const Token = z.object({
  id: z.string(),
  name: z.string(),
  role: UserRole,
  createdBy: z.string(),
  createdAt: Timestamp,
  expiresAt: Timestamp.nullable(),
  lastUsedAt: Timestamp.nullable(),
});
export type Token = z.infer<typeof Token>;

export const NewToken = z.strictObject({
  name: z.string().trim().min(1).max(64),
  role: UserRole,
  expiresInDays: z.number().positive().max(3650).nullable().default(null),
});
export type NewToken = z.infer<typeof NewToken>;

export const CreatedToken = Token.extend({ token: z.string().describe('Shown only this once') });
export type CreatedToken = z.infer<typeof CreatedToken>;

export const AuditEntry = z.object({
  id: z.number(),
  at: Timestamp,
  actor: z.string(),
  address: z.string(),
  action: z.string().describe("The operation's id, such as createWorkflow"),
  target: z.string().nullable(),
  request: z.string().nullable().describe('The body as JSON, without its secrets'),
  outcome: z.string().describe('"ok", an error code, or "started" until it ends'),
});
export type AuditEntry = z.infer<typeof AuditEntry>;
