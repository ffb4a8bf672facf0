import { Hono } from 'hono';
import { z } from 'zod';
import { liveFactsOf, MAX_LIVE_IDS } from '../../domain/catalogue/live.ts';
import { withOffers } from '../../domain/discounts/offers.ts';
import { NO_RATING } from '../../domain/reviews/review.ts';
import { readPhoto, mediaTypeOf } from '../catalogue/photos.ts';
import { noSuchProduct, onlyPublished } from '../catalogue/products.ts';
import { offerContextOf, tryReadingDiscounts } from '../discounts/reading.ts';
import { readRatings } from '../reviews/ratings.ts';
import { findStocked, readStorefront, stockedProducts } from '../stock/storefront.ts';
import { cachedBriefly } from './http/caching.ts';
import type { ApiEnv } from './http/env.ts';
import { parsePathId, notFound, query } from './http/parse.ts';
import { publicProduct } from './public-product.ts';

const liveQuery = z.object({
  ids: z
    .string()
    .regex(/^\d{1,9}(,\d{1,9})*$/, 'must be product ids, with commas between')
    .transform((ids) => ids.split(',').map(Number))
    .refine((ids) => ids.length <= MAX_LIVE_IDS, `must be at most ${MAX_LIVE_IDS} ids`)
    .optional(),
});

export const productRoutes = new Hono<ApiEnv>()
  .get('/products', cachedBriefly, async (c) => {
    const { shop } = c.env;
    return c.json(
      (await onlyPublished(shop, stockedProducts(await readStorefront(shop)))).map(publicProduct),
    );
  })
  .get('/products/:id', cachedBriefly, async (c) => {
    const id = parsePathId(c.req.param('id'));
    return c.json(
      publicProduct(findStocked(await readStorefront(c.env.shop, () => [id]), id) ?? noSuchProduct()),
    );
  })
  .get('/photos/:name', async (c) => {
    const id = /^([0-9a-f]{32})(\.crop|\.whole)?\.\d+\.(webp|jpg)$/.exec(c.req.param('name'))?.[1];
    const photo = id && (await readPhoto(c.env.shop, id));
    if (!photo) throw notFound();
    const forEver = 'public, max-age=31536000, immutable';
    return c.body(photo, 200, { 'Content-Type': mediaTypeOf(photo), 'Cache-Control': forEver });
  })
  .get('/live', cachedBriefly, query(liveQuery), async (c) => {
    const { ids } = c.req.valid('query');
    const [storefront, ratings, discounts] = await Promise.all([
      readStorefront(c.env.shop, ids && (() => ids)),
      readRatings(c.env.shop),
      tryReadingDiscounts(c.env.shop),
    ]);
    const products = ids?.flatMap((id) => findStocked(storefront, id) ?? []) ?? stockedProducts(storefront);
    return c.json(
      withOffers(products, discounts ?? [], offerContextOf(c.env.shop, storefront.now)).map((product) => ({
        ...liveFactsOf({ ...product, rating: ratings[product.id]?.rating ?? NO_RATING }),
        reviewsChangedAt: ratings[product.id]?.changedAt,
      })),
    );
  });
