import { categoryInQuery } from '../catalogue/categories.ts';
import { productPath, type Product } from '../catalogue/product.ts';
import { categorySlug } from '../showcase/collections.ts';

// Builds the site's redirects: from the standard URLs of a Shopify shop, and from the owner's own list.

/** Maps an old path to its target, which is a path or a full URL on another site. */
export type Redirects = ReadonlyMap<string, string>;

export interface Destinations {
  /** The products that are not hidden. */
  products: readonly Pick<Product, 'id' | 'handle'>[];
  /** The paths of the owner's Markdown pages. */
  pages: readonly string[];
}

/** The number of redirect rules above which Netlify advises using placeholders instead. */
const MAX_RULES = 10_000;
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
  '/sitemap.xml': '/sitemap-index.xml',
};

/**
 * Rules for URLs that no page or earlier rule matches. An unknown collection gets a temporary redirect (302),
 * because that collection may be created later.
 */
const FALLBACKS = [
  '/collections/:collection/products/:handle /products/:handle 301',
  '/collections/:collection/:tag /collections/:collection 302',
  '/collections/* /products 302',
  '/account/:page /account 301',
  '/products/* /product-not-found.html 404',
];

/** The path and query of an address, encoded as a browser sends them, without a trailing slash. */
export function normalizePath(address: string): string {
  const { pathname, search } = new URL(address, 'https://shop.invalid');
  return pathname.replace(/(?<=.)\/+$/, '') + search;
}

/** The owner's rules, with each old address in the form that a browser would ask for. */
export function normalizeRedirects(written: Record<string, string>): Redirects {
  return new Map(Object.entries(written).map(([from, to]) => [normalizePath(from), to]));
}

export function productAddresses(products: Destinations['products']): Redirects {
  return new Map(
    products.map(({ id, handle }) => [
      normalizePath(`/products/${handle.replace(/[?#/\\]/g, encodeURIComponent)}`),
      productPath(id),
    ]),
  );
}

/** Combines all the redirects. Products come last, so an owner's rule cannot override a product's address. */
export function allRedirects({ products, pages }: Destinations, own: Redirects): Redirects {
  const ofPages = pages.map(normalizePath).map((path) => [`/pages${path}`, path] as const);
  return new Map([...Object.entries(SHOPIFY_PAGES), ...ofPages, ...own, ...productAddresses(products)]);
}

/** Follows a chain of redirects from an address to its final target. Null if the chain is a loop. */
export function finalTarget(from: string, redirects: Redirects): string | null {
  const seen = new Set<string>();
  for (let at = from; !seen.has(at);) {
    seen.add(at);
    if (!at.startsWith('/')) return at;
    const whole = normalizePath(at);
    const [path = ''] = whole.split('?');
    const next =
      redirects.get(whole) ?? redirects.get(path) ?? redirects.get(path.replace(IN_COLLECTION, ''));
    if (!next) return at;
    // Carry over any query or fragment that the rule did not match, as happens in a browser.
    const rest = redirects.has(whole) ? (/#.*/.exec(at)?.[0] ?? '') : (/[?#].*/.exec(at)?.[0] ?? '');
    at = /[?#]/.test(next) ? next : next + rest;
  }
  return null;
}

/**
 * The text of Netlify's `_redirects` file, with chains flattened to one hop. Netlify serves a page that
 * exists in preference to any of these rules.
 */
export function redirectsFile(destinations: Destinations, own: Redirects): string {
  const redirects = allRedirects(destinations, own);
  const exact = [...redirects.keys()]
    .sort((a, b) => Number(b.includes('?')) - Number(a.includes('?')))
    .map((from) => `${literal(from)} ${finalTarget(from, redirects) ?? '/'} 301`);
  const inCollections = [...productAddresses(destinations.products)]
    .slice(0, Math.max(0, MAX_RULES - exact.length))
    .map(([from, to]) => `/collections/:collection${literal(from)} ${to} 301`);
  return `${['/search q=:q /products?search=:q 301', ...exact, ...inCollections, ...FALLBACKS].join('\n')}\n`;
}

/**
 * Writes an address for a Netlify rule that matches it literally. ":" and "*" would be patterns, so they are
 * escaped, and query parameters become space-separated conditions. Netlify compares a condition with the decoded
 * value, and a condition cannot contain a space. So a value with a space is written as a placeholder, which
 * matches any value.
 */
function literal(from: string): string {
  return from
    .replaceAll(':', '%3A')
    .replaceAll('*', '%2A')
    .replace(/\?.*/, (query) =>
      [...new URLSearchParams(query)]
        .map(([name, value]) => ` ${name}=${/^:|\s/.test(value) ? `:${name.replace(/\W/g, '')}` : value}`)
        .join(''),
    );
}

/**
 * Netlify rewrite rules that serve a category's prebuilt page at /products?category=…, both for the menu's
 * link and for a campaign link that adds utm_source.
 */
export function categoryRewrites(categories: readonly string[]): string {
  const rules = categories.flatMap((category) =>
    ['', ' utm_source=:source'].map(
      (campaign) =>
        `/products category=${categoryInQuery(category)}${campaign} /products/in/${encodeURIComponent(categorySlug(category))}.html 200!\n`,
    ),
  );
  return rules.join('');
}
