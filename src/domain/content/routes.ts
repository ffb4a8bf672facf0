// Which URL paths the shop's own code serves.
import { GIFT_CARDS_PATH } from '../pricing/gift-card-line.ts';
import { slugOf } from '../slug.ts';

/** The URL paths of the files in src/pages. A test checks that this list matches that folder. */
export const FIXED_PATHS = [
  '/',
  '/404',
  '/about',
  '/account',
  '/admin',
  '/build.json',
  '/catalogue.json',
  '/checkout',
  '/contact',
  '/favicon.svg',
  '/order-confirmation',
  '/payment-success',
  '/product-not-found',
  '/products',
  '/products/all',
  '/quote',
  '/robots.txt',
  '/subscription',
];

/** Paths that a function or a redirect rule answers, or that the build generates. */
const GENERATED_PATHS =
  /^\/(api|admin|discount|pictures|brand|_astro|\.netlify)(\/|$)|^\/(index|product\/\d+|sitemap-.*\.xml)$/;

/** The paths of products, of collections and of Shopify's old addresses. */
const RESERVED_PATHS = /^\/(products?|collections|pages|policies|cart|search)(\/|$)/;

/** The settings that turn pages on, as parsed or as shop.json has them. */
export interface PageSwitches {
  bulk?: unknown;
  giftCards?: unknown;
  logoDemo?: boolean | undefined;
}

/** The pages that are built only if the settings turn them on. */
export function optionalPages({
  bulk,
  giftCards,
  logoDemo = true,
}: PageSwitches): { path: string; isOn: boolean }[] {
  return [
    { path: '/bulk-orders', isOn: Boolean(bulk) },
    { path: GIFT_CARDS_PATH, isOn: Boolean(giftCards) },
    { path: '/logo-demo', isOn: logoDemo },
  ];
}

export function isShopRoute(path: string, settings: PageSwitches): boolean {
  const isOptional = optionalPages(settings).some((page) => page.isOn && page.path === path);
  return isOptional || FIXED_PATHS.includes(path) || GENERATED_PATHS.test(path);
}

/**
 * Whether the shop's code uses or reserves this slug, so that the owner cannot write a page with it. "about" is
 * the exception: the shop has a route for it, but the owner writes its text.
 */
export function isTakenByShop(slug: string, settings: PageSwitches): boolean {
  return slug !== 'about' && (isShopRoute(`/${slug}`, settings) || RESERVED_PATHS.test(`/${slug}`));
}

/** A page's slug, from its file's name or from what staff typed: "Help/Size Guide" becomes "help/size-guide". */
export function pageSlugOf(name: string): string {
  return name.split('/').map(slugOf).join('/');
}
