import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { DAY } from '../../../domain/dates.ts';
import { SESSION_DAYS } from '../../../domain/staff/staff.ts';

const COOKIE = 'staff';
export const ADMIN_PATH = '/api/admin';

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
