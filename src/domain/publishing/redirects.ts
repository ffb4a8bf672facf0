import { productPath, type Product } from '../catalogue/product.ts';
import { categorySlug } from '../showcase/collections.ts';

// Old addresses and where they lead: Shopify's usual ones, and the owner's own.

/** By old address: a path, or a whole address on another site. */
export type Redirects = ReadonlyMap<string, string>;

export interface Destinations {
  /** Those that are listed. */
  products: readonly Pick<Product, 'id' | 'handle'>[];
  /** The paths of the written pages. */
  pages: readonly string[];
}

/** Netlify advises placeholders past this many. */
const MOST_RULES = 10_000;
const IN_COLLECTION = /^\/collections\/[^/]+(?=\/products\/)/;

const SHOPIFY_PAGES = {
  '/collections': '/products',
  '/collections/all': '/products',
  '/pages/about-us': '/about',
  '/pages/contact': '/contact',
  '/pages/contact-us': '/contact',
  '/policies/refund-policy': '/return-policy',
  '/policies/privacy-policy': '/privacy-policy',
  '/policies/terms-of-service': '/terms-of-service',
  '/policies/shipping-policy': '/terms-of-service',
  '/policies/contact-information': '/contact',
  '/cart': '/#bag',
  '/search': '/products',
};

/** For whatever no page and no earlier rule answers. A collection may yet be made, so that one is not for good. */
const FALLBACKS = [
  '/collections/:collection/products/:handle /products/:handle 301',
  '/collections/* /products 302',
  '/products/* /product-not-found.html 404',
];

/** A path as a browser sends it, without a closing slash. */
export function plainPath(address: string): string {
  const { pathname, search } = new URL(address, 'https://shop.invalid');
  return pathname.replace(/(?<=.)\/+$/, '') + search;
}

export function productAddresses(products: Destinations['products']): Redirects {
  return new Map(
    products.map(({ id, handle }) => [
      plainPath(`/products/${handle.replace(/[?#/\\]/g, encodeURIComponent)}`),
      productPath(id),
    ]),
  );
}

/** Later ones win, so no rule of the owner's takes a listed product's address. */
export function allRedirects({ products, pages }: Destinations, own: Redirects): Redirects {
  const ofPages = pages.map(plainPath).map((path) => [`/pages${path}`, path] as const);
  return new Map([...Object.entries(SHOPIFY_PAGES), ...ofPages, ...own, ...productAddresses(products)]);
}

/** Where an old address ends up. Null if it goes round in a loop. */
export function endOf(from: string, redirects: Redirects): string | null {
  const seen = new Set<string>();
  for (let at = from; !seen.has(at);) {
    seen.add(at);
    if (!at.startsWith('/')) return at;
    const whole = plainPath(at);
    const [path = ''] = whole.split('?');
    const next =
      redirects.get(whole) ?? redirects.get(path) ?? redirects.get(path.replace(IN_COLLECTION, ''));
    if (!next) return at;
    // What a rule did not match goes along, as it would in a browser.
    const rest = redirects.has(whole) ? (/#.*/.exec(at)?.[0] ?? '') : (/[?#].*/.exec(at)?.[0] ?? '');
    at = /[?#]/.test(next) ? next : next + rest;
  }
  return null;
}

/** Netlify's `_redirects` file, with each rule one hop. A page that exists wins over any of them. */
export function redirectsFile(destinations: Destinations, own: Redirects): string {
  const redirects = allRedirects(destinations, own);
  const exact = [...redirects.keys()]
    .sort((a, b) => Number(b.includes('?')) - Number(a.includes('?')))
    .map((from) => `${literal(from)} ${endOf(from, redirects) ?? '/'} 301`);
  const inCollections = [...productAddresses(destinations.products)]
    .slice(0, Math.max(0, MOST_RULES - exact.length))
    .map(([from, to]) => `/collections/:collection${literal(from)} ${to} 301`);
  return `${['/search q=:q /products?search=:q 301', ...exact, ...inCollections, ...FALLBACKS].join('\n')}\n`;
}

/** Netlify reads ":" and "*" as patterns, and takes each part of a query as a condition. */
function literal(from: string): string {
  return from
    .replaceAll(':', '%3A')
    .replaceAll('*', '%2A')
    .replace(/\?.*/, (query) => query.replace(/[?&]/g, ' '));
}

/** Serves each of these categories' own build of the catalogue, at the menu's address and at a campaign's link to it. */
export function categoryRewrites(categories: readonly string[]): string {
  const rules = categories.flatMap((category) =>
    ['', ' utm_source=:source'].map(
      (campaign) =>
        `/products ${new URLSearchParams({ category })}${campaign} /products/in/${encodeURIComponent(categorySlug(category))}.html 200!\n`,
    ),
  );
  return rules.join('');
}
