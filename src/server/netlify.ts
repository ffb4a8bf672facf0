import type { Context } from '@netlify/functions';
import { content } from '../catalogue/content-folder.ts';
import { products } from '../catalogue/products.ts';
import { settings } from '../catalogue/settings.ts';
import { api } from './api/app.ts';
import { isSameSecret } from './platform/ids.ts';
import { backgroundSecretOf } from './platform/site.ts';
import { openShop, type Shop } from './shop.ts';
import { REQUEST_TIMING } from './storage/storage-fetch.ts';

/** Opens the shop for one call of a Netlify function, with the settings and products from content/. */
export function shopFor(request: Request, context: Context, storageTiming = REQUEST_TIMING): Shop {
  return openShop({
    settings,
    products,
    content,
    env: process.env,
    deployContext: context.deploy.context,
    origin: new URL(request.url).origin,
    waitUntil: (work) => context.waitUntil(work),
    fetch,
    storageTiming,
    now: Date.now,
  });
}

/**
 * Answers an API request. An earlier production deploy refuses every request, because it stays reachable at
 * its own URL with its old keys and password, yet shares the current store.
 */
export async function handleApiRequest(request: Request, context: Context): Promise<Response> {
  if (isOldDeploy(context)) {
    const message = "This is an earlier version of the shop. Please use the shop's own address.";
    return Response.json(
      { code: 'old_deploy', message },
      { status: 410, headers: { 'Cache-Control': 'no-store' } },
    );
  }
  return api.fetch(request, { shop: shopFor(request, context), address: context.ip });
}

/** Does a background function's `work`, if the request comes from the shop's own functions. */
export async function handleBackgroundRequest(
  request: Request,
  context: Context,
  work: (shop: Shop) => Promise<void>,
): Promise<void> {
  // Allow storage calls a long timeout: no user is waiting for a response, and backups read and write large
  // documents.
  const shop = shopFor(request, context, { timeoutMs: 30_000 });
  const isOwnCall = isSameSecret(
    request.headers.get('Authorization') ?? '',
    `Bearer ${backgroundSecretOf(shop.config)}`,
  );
  if (isOwnCall && !isOldDeploy(context)) await work(shop);
}

function isOldDeploy({ deploy }: Context): boolean {
  return deploy.context === 'production' && deploy.published === false;
}
