import { Hono } from 'hono';
import { z } from 'zod';
import { sourceOf } from '../../domain/traffic/source.ts';
import { countHit, setBagSource } from '../traffic/hits.ts';
import type { ApiEnv } from './http/env.ts';
import { arrival, body } from './http/parse.ts';

/** The user agents of the few crawlers that run scripts. "Cubot" is a make of phone, and no crawler. */
const CRAWLERS = /(?<!cu)bot|crawl|spider|lighthouse|inspectiontool|externalhit|preview/i;

const hit = z.object({ step: z.enum(['visit', 'bag', 'checkout']), arrival });

export const visitRoutes = new Hono<ApiEnv>().post('/visits', body(hit), async (c) => {
  const { shop } = c.env;
  const { browserId } = c.var;
  const { step, ...sent } = c.req.valid('json');
  const source = sourceOf(sent.arrival);
  if (!CRAWLERS.test(c.req.header('User-Agent') ?? ''))
    shop.defer('visit.count', countHit(shop, step, source));
  if (step === 'visit' && source && browserId) await setBagSource(shop, browserId, source);
  return c.json({});
});
