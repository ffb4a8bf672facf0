import { z } from 'zod';
import type { Product } from '../domain/catalogue/product.ts';
import {
  allRedirects,
  finalTarget,
  normalizePath,
  productAddresses,
  type Redirects,
} from '../domain/publishing/redirects.ts';
import type { Settings } from '../domain/settings.schema.ts';
import { collectionPages, collectionPath } from '../domain/showcase/collections.ts';
import type { Collection } from '../domain/showcase/showcase.stored.ts';
import { shopRouteMatcher, writtenPaths } from './routes.ts';

// Parses and validates the owner's redirects file. Used by the build and by the import command.

export const REDIRECTS_PATH = 'content/redirects.json';

const redirectsSchema = z.record(
  z.string().regex(/^\/(?!\/)\S*$/),
  z.string().regex(/^(\/(?!\/)|https?:\/\/)\S*$/, 'must be a path or a web address, without spaces'),
  {
    error: ({ code }) =>
      code === 'invalid_key' ? 'must be a path that begins with "/", without spaces' : undefined,
  },
);

export function parseRedirects(file: unknown): Redirects {
  const result = redirectsSchema.safeParse(file);
  if (!result.success) throw new Error(`${REDIRECTS_PATH} is not valid:\n${z.prettifyError(result.error)}`);
  return new Map(Object.entries(result.data).map(([from, to]) => [normalizePath(from), to]));
}

interface Content {
  settings: Settings;
  products: readonly Pick<Product, 'id' | 'handle' | 'category' | 'hidden'>[];
  collections: readonly Collection[];
}

/**
 * Finds the owner's redirects that loop or would hide a page. Maps each such redirect's old address to the end
 * of a sentence, such as "would hide a real page". Redirects are checked against content/ only, and not against
 * edits made in the admin, because staff could not fix a build that their edit had broken.
 */
export function redirectFaults(
  own: Redirects,
  { settings, collections, ...content }: Content,
): Map<string, string> {
  const products = content.products.filter(({ hidden }) => !hidden);
  const pages = [...writtenPaths().values()];
  const ofProducts = productAddresses(products);
  const real = new Set([
    ...pages.map(normalizePath),
    ...collectionPages(collections, products).map(({ slug }) => collectionPath(slug)),
  ]);
  const isShopRoute = shopRouteMatcher(settings);
  const redirects = allRedirects({ products, pages }, own);

  function faultOf(from: string): string | null {
    const [path = ''] = from.split('?');
    if (isShopRoute(path) || real.has(path)) return 'would hide a real page';
    if (ofProducts.has(path)) return "would hide a listed product's page";
    return finalTarget(from, redirects) === null ? 'goes round in a loop' : null;
  }
  const faults = new Map<string, string>();
  for (const from of own.keys()) {
    const fault = faultOf(from);
    if (fault) faults.set(from, fault);
  }
  return faults;
}
