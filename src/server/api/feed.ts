import { Hono } from 'hono';
import { merchantFeed } from '../catalogue/merchant-feed.ts';
import { onlyPublished } from '../catalogue/products.ts';
import { readStorefront, stockedProducts } from '../stock/storefront.ts';
import { cachedBriefly } from './http/caching.ts';
import type { ApiEnv } from './http/env.ts';

export const feedRoutes = new Hono<ApiEnv>().get('/feed.xml', cachedBriefly, async (c) => {
  const { shop } = c.env;
  const products = await onlyPublished(shop, stockedProducts(await readStorefront(shop)));
  const feed = merchantFeed(
    new URL(shop.siteUrl),
    shop.settings,
    products,
    c.req.query('for') === 'meta' ? 'meta' : 'google',
  );
  return c.body(feed, 200, { 'Content-Type': 'application/xml; charset=utf-8' });
});
