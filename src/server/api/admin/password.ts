import { defineMiddleware } from 'hono/handler';
import { Refusal } from '../../../domain/refusal.ts';
import { isSameSecret } from '../../platform/ids.ts';
import type { ApiEnv } from '../env.ts';

export const requirePassword = defineMiddleware<ApiEnv>(async (c, next) => {
  const { adminPassword } = c.env.shop.config;
  if (!adminPassword) throw new Refusal('not_configured', 'The admin is closed until ADMIN_PASSWORD is set.');
  const given = /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
  if (!isSameSecret(given, adminPassword)) throw new Refusal('wrong_password', 'Incorrect password');
  await next();
});
