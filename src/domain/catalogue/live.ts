import { opensFor, type Pass } from '../drops/early-access.ts';
import type { Priced } from './prices.ts';
import type { RatedProduct } from './product.ts';

/** The most products that one call for live facts may name. Naming none asks for all. */
export const MOST_LIVE_IDS = 200;

type Changeable = Pick<
  RatedProduct,
  'id' | 'price' | 'salePrice' | 'variants' | 'rating' | 'opensAt' | 'changesAt' | 'shipsOn'
>;

/** What can change about a product between two builds of its page. */
export interface LiveFacts extends Omit<Changeable, 'variants'> {
  available: Record<string, number>;
  /** By SKU, where any variant has its own. */
  prices?: Record<string, Priced>;
  /** By SKU, where all that is left is in checkouts. */
  heldUntil?: Record<string, number>;
}

export function liveFactsOf({
  id,
  price,
  salePrice,
  rating,
  opensAt,
  changesAt,
  shipsOn,
  variants,
}: Changeable): LiveFacts {
  const ownPrices = variants.flatMap(({ sku, prices }) => (prices ? [[sku, prices]] : []));
  const held = variants.flatMap(({ sku, heldUntil }) => (heldUntil ? [[sku, heldUntil]] : []));
  return {
    id,
    price,
    salePrice,
    rating,
    opensAt,
    changesAt,
    available: Object.fromEntries(variants.map((v) => [v.sku, v.available])),
    ...(ownPrices.length > 0 && { prices: Object.fromEntries(ownPrices) }),
    ...(held.length > 0 && { heldUntil: Object.fromEntries(held) }),
    ...(shipsOn && { shipsOn }),
  };
}

/** A built product, brought up to date. Null facts mean that it is no longer sold. */
function withLiveFacts<P extends Changeable>(product: P, facts: LiveFacts | null | undefined): P {
  if (facts === undefined) return product;
  const { available = {}, prices = {}, heldUntil = {}, shipsOn, ...rest } = facts ?? {};
  const variants = product.variants.map((variant) => ({
    ...variant,
    available: available[variant.sku] ?? 0,
    heldUntil: heldUntil[variant.sku],
    prices: variant.sku in available ? prices[variant.sku] : variant.prices,
  }));
  return { ...product, ...rest, shipsOn, variants };
}

/** All that a built page cannot know. */
export interface Scene {
  /** By product id. Null for one that is no longer sold. */
  live: Record<number, LiveFacts | null>;
  /** By the shop's clock. 0 as built. */
  now: number;
  pass: Pass | null;
  /** Of the address that the page was opened at. */
  query: string;
}

export const AS_BUILT: Scene = { live: {}, now: 0, pass: null, query: '' };

/** With its latest facts, and released at its second without waiting to hear so from the server. */
export function asSeen<P extends Changeable>(built: P, { live, pass, now }: Scene): P {
  const product = withLiveFacts(built, live[built.id]);
  return { ...product, opensAt: opensFor(product, pass, now) };
}
