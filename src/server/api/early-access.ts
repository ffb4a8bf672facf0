import { Hono } from 'hono';
import { deleteCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import { passText, readPass } from '../../domain/drops/early-access.ts';
import { EARLY_ACCESS_PARAM } from '../../protocol.ts';
import { findPass } from '../drops/plans.ts';
import { cookieOptions } from './http/browser.ts';
import type { ApiEnv } from './http/env.ts';
import { query } from './http/parse.ts';

/** Longer than any drop is announced ahead. */
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

// A page that has an early link's pass asks what it allows now, since staff may have changed the drop. The server sets
// the cookie, because Safari may end one that a script sets within a day.
export const earlyAccessRoutes = new Hono<ApiEnv>().get(
  '/early-access',
  query(z.object({ pass: z.string().max(2500) })),
  async (c) => {
    const pass = await findPass(c.env.shop, readPass(c.req.valid('query').pass)?.key ?? '');
    if (pass)
      setCookie(c, EARLY_ACCESS_PARAM, passText(pass), { ...cookieOptions(c), maxAge: COOKIE_SECONDS });
    else deleteCookie(c, EARLY_ACCESS_PARAM, { path: '/' });
    return c.json({ pass });
  },
);
