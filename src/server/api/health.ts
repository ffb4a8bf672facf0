import { Hono } from 'hono';
import { Refusal } from '../../domain/refusal.ts';
import { stripeMode } from '../platform/config.ts';
import { documents } from '../storage/documents.ts';
import { UnreadableDocument, type Doc } from '../storage/format.ts';
import type { ApiEnv } from './http/env.ts';

export const healthRoutes = new Hono<ApiEnv>().get('/health', async (c) => {
  const { config } = c.env.shop;
  const setup = { context: config.context, stripe: stripeMode(config), unconfigured: config.unconfigured };
  const needed: Doc<unknown>[] = [
    documents.stock,
    documents.edits,
    documents.archivedEdits,
    documents.discounts,
  ];
  await Promise.all(needed.map(c.env.shop.store.read)).catch((cause: unknown) => {
    const details = { ok: false, storage: 'down', ...setup };
    const message = cause instanceof UnreadableDocument ? `${cause.message}.` : 'Storage is not answering.';
    throw new Refusal('unavailable', message, { cause, details, retryAfterSeconds: 5 });
  });
  return c.json({ ok: true, storage: 'ok', ...setup });
});
