// Who is calling, and what they may do.
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { defineMiddleware } from 'hono/handler';
import { routePath } from 'hono/route';
import { DAY } from '../../../domain/dates.ts';
import type { Attribution } from '../../../domain/history.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { type Actor, ownersOnly, PASSWORD_HOLDER, SESSION_DAYS } from '../../../domain/staff/staff.ts';
import { isSameSecret } from '../../platform/ids.ts';
import { actorFor } from '../../staff/sessions.ts';
import { clientOf } from '../http/client.ts';
import type { ApiEnv } from '../http/env.ts';
import { countAgainstLimit } from '../http/rate-limits.ts';

export interface AdminEnv extends ApiEnv {
  Variables: ApiEnv['Variables'] & { actor: Actor };
}

const COOKIE = 'staff';
const ADMIN_PATH = '/api/admin';

/** For each network, so that nobody can lock the owner out from elsewhere. */
const WRONG_PASSWORDS = { name: 'wrong passwords', times: 10, minutes: 15 };

/** Any other route, a new one included, is for owners. */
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

export const adminIsOpen = defineMiddleware<ApiEnv>(async (c, next) => {
  if (!c.env.shop.config.adminPassword)
    throw new Refusal('not_configured', 'The admin is closed until ADMIN_PASSWORD is set.');
  await next();
});

export const requireStaff = defineMiddleware<AdminEnv>(async (c, next) => {
  const secret = sessionSecret(c);
  const actor = secret && !passwordIn(c) ? await bySession(c, secret) : await byPassword(c);
  const route = `${c.req.method} ${routePath(c, -1).slice(ADMIN_PATH.length)}`;
  if (actor.role !== 'owner' && !OPEN_TO_PACKERS.includes(route)) throw ownersOnly();
  c.set('actor', actor);
  await next();
});

/** This request, as a history will tell it. */
export function attributionOf(c: Context<AdminEnv>): Attribution {
  return { at: c.env.shop.now(), by: c.var.actor.name };
}

export function sessionSecret(c: Context): string | undefined {
  return getCookie(c, COOKIE);
}

export function setSessionCookie(c: Context, secret: string): void {
  setCookie(c, COOKIE, secret, {
    path: ADMIN_PATH,
    httpOnly: true,
    sameSite: 'Strict',
    secure: c.req.url.startsWith('https:'),
    maxAge: (SESSION_DAYS * DAY) / 1000,
  });
}

export function clearSessionCookie(c: Context): void {
  deleteCookie(c, COOKIE, { path: ADMIN_PATH });
}

async function bySession(c: Context<AdminEnv>, secret: string): Promise<Actor> {
  const actor = await actorFor(c.env.shop, secret);
  if (!actor) throw new Refusal('signed_out', 'You have been signed out. Please sign in again.');
  return actor;
}

async function byPassword(c: Context<AdminEnv>): Promise<Actor> {
  const { shop } = c.env;
  const given = passwordIn(c);
  const isRight =
    given !== undefined && spellingsOf(shop.config.adminPassword).some((each) => isSameSecret(given, each));
  // No password is no guess, or any web page could lock its visitor out with a few image tags.
  // The right one queues with the wrong ones, or it would overtake a burst of them before they were counted.
  if (given) await countAgainstLimit(shop, WRONG_PASSWORDS, clientOf(c), !isRight);
  if (!isRight) throw new Refusal('wrong_password', 'Incorrect password');
  return PASSWORD_HOLDER;
}

export function passwordIn(c: Context): string | undefined {
  return /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

/** A header holds only Latin-1. The admin's page percent-encodes the password, and curl sends its UTF-8 bytes. */
function spellingsOf(password: string | undefined): string[] {
  return password ? [password, encodeURIComponent(password), Buffer.from(password).toString('latin1')] : [];
}
