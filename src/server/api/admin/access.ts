// Authentication and authorization for the admin API: who is calling, and which routes they may use.
import type { Context } from 'hono';
import { defineMiddleware } from 'hono/handler';
import { routePath } from 'hono/route';
import type { Attribution } from '../../../domain/history.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { type Actor, ownersOnly, PASSWORD_HOLDER } from '../../../domain/staff/staff.ts';
import { isSameSecret } from '../../platform/ids.ts';
import { actorFor } from '../../staff/sessions.ts';
import { clientKeyOf } from '../http/client.ts';
import type { ApiEnv } from '../http/env.ts';
import { countAgainstLimit } from '../http/rate-limits.ts';
import { ADMIN_PATH, sessionSecret } from './session-cookie.ts';

export interface AdminEnv extends ApiEnv {
  Variables: ApiEnv['Variables'] & { actor: Actor };
}

/**
 * The limit on wrong passwords. It is counted per network, so nobody can lock the owner out from elsewhere.
 */
const WRONG_PASSWORDS = { name: 'wrong passwords', times: 10, minutes: 15 };

const OPEN_TO_PACKERS = [
  'GET /session',
  'GET /today',
  'GET /inventory',
  'GET /inventory.csv',
  'GET /inventory/history',
  'POST /inventory/changes',
  'POST /inventory/adjustments',
  'PATCH /products/:id/inventory',
  'POST /products/:id/recounts',
  'GET /orders',
  'GET /orders/:serial',
  'POST /orders/:serial/ship',
  'POST /orders/:serial/ready',
  'POST /orders/:serial/deliver',
  'PUT /orders/:serial/note',
  'GET /slips',
  'GET /labels.csv',
  'POST /shipments',
];

const OPEN_TO_SUPPORT = [
  'GET /session',
  'GET /today',
  'GET /customers',
  'GET /customers/:id',
  'PATCH /customers/:id',
  'GET /messages',
  'PATCH /messages/:id',
  'GET /orders',
  'GET /orders/:serial',
  'PUT /orders/:serial/customer',
  'PUT /orders/:serial/note',
  'POST /orders/:serial/returns',
  'PATCH /orders/:serial/returns/:id',
  'POST /orders/:serial/difference',
];

/**
 * The routes that packers and support staff may call. Every other route, including a new one, is for owners only.
 */
const OPEN_TO = { packer: OPEN_TO_PACKERS, support: OPEN_TO_SUPPORT };

export const requireAdminConfigured = defineMiddleware<ApiEnv>(async (c, next) => {
  if (!c.env.shop.config.adminPassword)
    throw new Refusal('not_configured', 'The admin is closed until ADMIN_PASSWORD is set.');
  await next();
});

export const requireStaff = defineMiddleware<AdminEnv>(async (c, next) => {
  const secret = sessionSecret(c);
  const actor = secret && !passwordIn(c) ? await actorFromSession(c, secret) : await actorFromPassword(c);
  const route = `${c.req.method} ${routePath(c, -1).slice(ADMIN_PATH.length)}`;
  if (actor.role !== 'owner' && !OPEN_TO[actor.role].includes(route)) throw ownersOnly();
  c.set('actor', actor);
  await next();
});

/** Refuses unless the caller is an owner. For an owner-only action within a route that other staff may call. */
export function requireOwner(c: Context<AdminEnv>): void {
  if (c.var.actor.role !== 'owner') throw ownersOnly();
}

/** Who is making this request and when, for the history of whatever it changes. */
export function attributionOf(c: Context<AdminEnv>): Attribution {
  return { at: c.env.shop.now(), by: c.var.actor.name };
}

async function actorFromSession(c: Context<AdminEnv>, secret: string): Promise<Actor> {
  const actor = await actorFor(c.env.shop, secret);
  if (!actor) throw new Refusal('signed_out', 'You have been signed out. Please sign in again.');
  return actor;
}

async function actorFromPassword(c: Context<AdminEnv>): Promise<Actor> {
  const { shop } = c.env;
  const given = passwordIn(c);
  const isRight =
    given !== undefined && encodingsOf(shop.config.adminPassword).some((each) => isSameSecret(given, each));
  // A request with no password is not counted, or any web page could lock its visitor out with a few image tags.
  // The right password goes through the limiter too, without raising the count. Otherwise a correct guess in a
  // burst could succeed before the wrong ones were counted.
  if (given) await countAgainstLimit(shop, WRONG_PASSWORDS, clientKeyOf(c), !isRight);
  if (!isRight) throw new Refusal('wrong_password', 'Incorrect password');
  return PASSWORD_HOLDER;
}

export function passwordIn(c: Context): string | undefined {
  return /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

/**
 * The forms in which the password may arrive, since an HTTP header holds only Latin-1: as it is,
 * percent-encoded (from the admin page), or as raw UTF-8 bytes (from curl).
 */
function encodingsOf(password: string | undefined): string[] {
  return password ? [password, encodeURIComponent(password), Buffer.from(password).toString('latin1')] : [];
}
