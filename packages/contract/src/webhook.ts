import { z } from 'zod';
import { Name, Timestamp } from './names.ts';

export const webhookEvents = ['ready', 'completed', 'failed', 'blocked'] as const;
export const WebhookEvent = z.enum(webhookEvents);
export type WebhookEvent = z.infer<typeof WebhookEvent>;

const Format = z.enum(['json', 'slack']);

export const Delivery = z.object({
  id: z.string(),
  at: Timestamp,
  event: z.string(),
  workflow: z.string().nullable(),
  state: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.number(),
  error: z.string().nullable().describe('Why the last attempt failed'),
});
export type Delivery = z.infer<typeof Delivery>;

export const Webhook = z.object({
  name: z.string(),
  origin: z.string().describe("The URL's scheme and host; its path is often a secret"),
  format: Format,
  events: z.array(WebhookEvent),
  createdAt: Timestamp,
});
export type Webhook = z.infer<typeof Webhook>;

export const NewWebhook = z.strictObject({
  name: Name,
  url: z.url({ protocol: /^https?$/, error: 'give an http or https URL' }).max(2048),
  format: Format.default('json'),
  events: z
    .array(WebhookEvent)
    .min(1)
    .default([...webhookEvents]),
  secret: z.string().min(16).max(256).optional().describe('The signing key; one is made when left out'),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const CreatedWebhook = Webhook.extend({ secret: z.string().describe('Shown only this once') });
export type CreatedWebhook = z.infer<typeof CreatedWebhook>;
