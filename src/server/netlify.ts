import type { Context } from '@netlify/functions';
import { products } from '../catalogue/products.ts';
import { settings } from '../catalogue/settings.ts';
import { openShop, type Shop } from './shop.ts';

/** The shop in content/, as a Netlify function meets it. */
export function shopFor(context: Context): Shop {
  return openShop({
    settings,
    products,
    env: process.env,
    deployContext: context.deploy.context,
    waitUntil: (work) => context.waitUntil(work),
    fetch,
    now: Date.now,
  });
}
