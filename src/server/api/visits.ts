import { Hono } from 'hono';
import { z } from 'zod';
import { isSame } from '../../domain/same.ts';
import { sourceOf } from '../../domain/traffic/source.ts';
import { documents } from '../storage/documents.ts';
import { countHit } from '../traffic/hits.ts';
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
  // A shopper who comes back to their bag by another link may buy without adding anything.
  if (step === 'visit' && source && browserId)
    await shop.store.update(documents.bag(browserId), (bag) =>
      bag && !isSame(bag.source, source) ? { ...bag, source } : bag,
    );
  return c.json({});
});
