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
export function withLiveFacts<P extends Changeable>(product: P, facts: LiveFacts | null | undefined): P {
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

/** A short digest. A page carries those it was built with, to tell cheaply whether it is out of date. */
export function stampOf(facts: LiveFacts): string {
  return ratingStampOf(facts) + digest(facts);
}

/** How a product's stamp begins, for what shows only its reviews. */
export function ratingStampOf({ id, rating }: Pick<LiveFacts, 'id' | 'rating'>): string {
  return `${id}:${digest(rating)}:`;
}

function digest(value: object): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(value)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
