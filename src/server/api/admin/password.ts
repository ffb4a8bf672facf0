import { defineMiddleware } from 'hono/handler';
import { Refusal } from '../../../domain/refusal.ts';
import { isSameSecret } from '../../platform/ids.ts';
import { clientOf } from '../http/client.ts';
import type { ApiEnv } from '../http/env.ts';
import { requireUnspent, spend } from '../http/rate-limits.ts';

/** For each network, so that nobody can lock the owner out from elsewhere. */
const WRONG_PASSWORDS = { name: 'wrong passwords', times: 10, minutes: 15 };

export const requirePassword = defineMiddleware<ApiEnv>(async (c, next) => {
  const { shop } = c.env;
  const { adminPassword } = shop.config;
  if (!adminPassword) throw new Refusal('not_configured', 'The admin is closed until ADMIN_PASSWORD is set.');
  const given = /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

  if (!given || !isSameSecret(given, adminPassword)) {
    // No password is no guess, or any web page could lock its visitor out with a few image tags.
    if (given) await spend(shop, WRONG_PASSWORDS, clientOf(c));
    throw new Refusal('wrong_password', 'Incorrect password');
  }
  await requireUnspent(shop, WRONG_PASSWORDS, clientOf(c));
  await next();
});
