import { Hono } from 'hono';
import { findProblem, PROBLEMS } from '../../domain/health/problems.ts';
import { Refusal } from '../../domain/refusal.ts';
import { checkHealth } from '../health/check.ts';
import { stripeMode } from '../platform/config.ts';
import type { ApiEnv } from './http/env.ts';

// The health check is public, so it leaves out details that could identify an order or a person. Staff can see
// those details in the admin.
export const healthRoutes = new Hono<ApiEnv>().get('/health', async (c) => {
  const { shop } = c.env;
  const { config } = shop;
  const problems = await checkHealth(shop, 'monitor');
  const stopping = problems.map(({ code }) => PROBLEMS[code]).filter(({ stopsSales }) => stopsSales);
  const isStorageDown = (['storage_down', 'storage_refuses_writes', 'data_damaged'] as const).some((code) =>
    findProblem(problems, code),
  );
  const health = {
    ok: stopping.length === 0,
    problems: problems.map(({ code }) => code),
    storage: isStorageDown ? 'down' : 'ok',
    context: config.context,
    stripe: stripeMode(config),
    unconfigured: config.unconfigured,
  };
  if (health.ok) return c.json(health);
  const damage = findProblem(problems, 'data_damaged')?.detail ?? [];
  const message = stopping
    .map(({ title }) => `${title}.`)
    .concat(damage)
    .join(' ');
  throw new Refusal('unavailable', message, { details: health, retryAfterSeconds: 5 });
});
