import type { Product } from '../catalogue/product.ts';
import type { Content } from './content.ts';
import { isShopRoute, type PageSwitches } from './routes.ts';
import { collectionPages, collectionPath, collectionsIn } from '../showcase/collections.ts';
import {
  allRedirects,
  finalTarget,
  normalizePath,
  productAddresses,
  type Redirects,
} from '../publishing/redirects.ts';

/** What decides which addresses are real pages. */
export interface RedirectContext extends Pick<Content, 'collections' | 'pages'> {
  settings: PageSwitches;
  products: readonly Pick<Product, 'id' | 'handle' | 'category' | 'hidden'>[];
}

/**
 * Finds the owner's redirects that loop or would hide a page. Maps each such redirect's old address to the end
 * of a sentence, such as "would hide a real page".
 */
export function redirectFaults(own: Redirects, context: RedirectContext): Map<string, string> {
  const products = context.products.filter(({ hidden }) => !hidden);
  const pages = Object.entries(context.pages).flatMap(([slug, { hidden }]) => (hidden ? [] : `/${slug}`));
  const ofProducts = productAddresses(products);
  const real = new Set([
    ...pages.map(normalizePath),
    ...collectionPages(collectionsIn(context), products).map(({ slug }) => collectionPath(slug)),
  ]);
  const redirects = allRedirects({ products, pages }, own);

  function faultOf(from: string): string | null {
    const [path = ''] = from.split('?');
    if (isShopRoute(path, context.settings) || real.has(path)) return 'would hide a real page';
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

export interface MergedRedirects<Rule> {
  redirects: Redirects;
  /** Such as "3 added, 1 changed, 0 as before". */
  summary: string;
  skipped: { rule: Rule; reason: string }[];
}

/** Adds imported rules to those that the shop has. One that would loop or hide a page is skipped. */
export function addRedirects<Rule extends { from: string; to: string }>(
  rules: readonly Rule[],
  before: Redirects,
  context: RedirectContext,
): MergedRedirects<Rule> {
  const withRules = (some: readonly Rule[]): Redirects =>
    new Map([...before, ...some.map(({ from, to }) => [from, to] as const)]);
  const faults = redirectFaults(withRules(rules), context);
  const kept = rules.filter(({ from }) => !faults.has(from));
  const added = kept.filter(({ from }) => !before.has(from)).length;
  const same = kept.filter(({ from, to }) => before.get(from) === to).length;
  return {
    redirects: withRules(kept),
    summary: `${added} added, ${kept.length - added - same} changed, ${same} as before`,
    skipped: rules
      .filter(({ from }) => faults.has(from))
      .map((rule) => ({ rule, reason: `the rule for ${rule.from} ${faults.get(rule.from)}` })),
  };
}
