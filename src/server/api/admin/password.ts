import { defineMiddleware } from 'hono/handler';
import { Refusal } from '../../../domain/refusal.ts';
import { isSameSecret } from '../../platform/ids.ts';
import { clientOf } from '../http/client.ts';
import type { ApiEnv } from '../http/env.ts';
import { spend } from '../http/rate-limits.ts';

/** For each network, so that nobody can lock the owner out from elsewhere. */
const WRONG_PASSWORDS = { name: 'wrong passwords', times: 10, minutes: 15 };

export const requirePassword = defineMiddleware<ApiEnv>(async (c, next) => {
  const { shop } = c.env;
  const { adminPassword } = shop.config;
  if (!adminPassword) throw new Refusal('not_configured', 'The admin is closed until ADMIN_PASSWORD is set.');
  const given = /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

  const isRight = given !== undefined && spellingsOf(adminPassword).some((each) => isSameSecret(given, each));
  // No password is no guess, or any web page could lock its visitor out with a few image tags.
  // The right one queues with the wrong ones, or it would overtake a burst of them before they were counted.
  if (given) await spend(shop, WRONG_PASSWORDS, clientOf(c), !isRight);
  if (!isRight) throw new Refusal('wrong_password', 'Incorrect password');
  await next();
});

/** A header holds only Latin-1. The admin's page percent-encodes the password, and curl sends its UTF-8 bytes. */
function spellingsOf(password: string): string[] {
  return [password, encodeURIComponent(password), Buffer.from(password).toString('latin1')];
}
