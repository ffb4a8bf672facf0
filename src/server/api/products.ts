import { Hono } from 'hono';
import { z } from 'zod';
import { liveFactsOf } from '../../domain/live.ts';
import { findStocked, noSuchProduct, readStorefront, stockedProducts } from '../stock/storefront.ts';
import { cachedBriefly } from './caching.ts';
import type { ApiEnv } from './env.ts';
import { idIn, query } from './parse.ts';
import { publicProduct } from './public-product.ts';

const liveQuery = z.object({
  ids: z
    .string()
    .regex(/^\d{1,9}(,\d{1,9}){0,199}$/, 'must be up to 200 product ids, with commas between')
    .optional(),
});

export const productRoutes = new Hono<ApiEnv>()
  .get('/products', cachedBriefly, async (c) => {
    return c.json(stockedProducts(await readStorefront(c.env.shop)).map(publicProduct));
  })
  .get('/products/:id', cachedBriefly, async (c) => {
    const id = idIn(c.req.param('id'));
    return c.json(publicProduct(findStocked(await readStorefront(c.env.shop), id) ?? noSuchProduct()));
  })
  .get('/live', cachedBriefly, query(liveQuery), async (c) => {
    const ids = c.req.valid('query').ids?.split(',').map(Number);
    const products = stockedProducts(await readStorefront(c.env.shop));
    return c.json(products.filter(({ id }) => !ids || ids.includes(id)).map(liveFactsOf));
  });
