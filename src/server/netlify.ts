import type { Context } from '@netlify/functions';
import { products, showcase } from '../catalogue/products.ts';
import { settings } from '../catalogue/settings.ts';
import { api } from './api/app.ts';
import { openShop, type Shop } from './shop.ts';
import { REQUEST_TIMING } from './storage/storage-fetch.ts';

/** Opens the shop for one call of a Netlify function, with the settings and products from content/. */
export function shopFor(request: Request, context: Context): Shop {
  return openShop({
    settings,
    products,
    showcase,
    env: process.env,
    deployContext: context.deploy.context,
    origin: new URL(request.url).origin,
    waitUntil: (work) => context.waitUntil(work),
    fetch,
    storageTiming: REQUEST_TIMING,
    now: Date.now,
  });
}

/**
 * Answers an API request. An earlier production deploy refuses every request, because it stays reachable at
 * its own URL with its old keys and password, yet shares the current store.
 */
export async function handleApiRequest(request: Request, context: Context): Promise<Response> {
  if (context.deploy.context === 'production' && context.deploy.published === false) {
    const message = "This is an earlier version of the shop. Please use the shop's own address.";
    return Response.json(
      { code: 'old_deploy', message },
      { status: 410, headers: { 'Cache-Control': 'no-store' } },
    );
  }
  return api.fetch(request, { shop: shopFor(request, context), address: context.ip });
}
