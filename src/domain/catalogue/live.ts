import { releaseTimeFor, type EarlyAccessPass } from '../drops/early-access.ts';
import type { ShopperActions } from './choice.ts';
import type { Priced } from './prices.ts';
import type { RatedProduct } from './product.ts';

/** The most product ids in one request to /api/live. A request with no ids asks for every product. */
export const MAX_LIVE_IDS = 200;

type Changeable = Pick<
  RatedProduct,
  'id' | 'price' | 'salePrice' | 'variants' | 'rating' | 'opensAt' | 'changesAt' | 'shipsOn' | 'offer'
>;

/** A product's current prices, stock, rating, dates and offer, which may have changed since its page was built. */
export interface LiveFacts extends Omit<Changeable, 'variants'> {
  available: Record<string, number>;
  /** When the product's reviews last changed. A page built before then must fetch the current reviews. */
  reviewsChangedAt?: number | undefined;
  /** Prices by SKU, for the variants whose prices differ from the product's. */
  prices?: Record<string, Priced>;
  /** For each SKU whose last units are all held in checkouts, the time at which the first hold expires. */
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
  offer,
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
    ...(offer && { offer }),
  };
}

/**
 * Updates a product from the build with its live facts. `facts` is null if the product is no longer sold, and
 * undefined if its facts have not been fetched.
 */
function withLiveFacts<P extends Changeable>(product: P, facts: LiveFacts | null | undefined): P {
  if (facts === undefined) return product;
  const {
    available = {},
    prices = {},
    heldUntil = {},
    shipsOn,
    offer,
    reviewsChangedAt,
    ...rest
  } = facts ?? {};
  const variants = product.variants.map((variant) => ({
    ...variant,
    available: available[variant.sku] ?? 0,
    heldUntil: heldUntil[variant.sku],
    prices: variant.sku in available ? prices[variant.sku] : variant.prices,
  }));
  return { ...product, ...rest, shipsOn, offer, variants };
}

/**
 * What a prebuilt page learns only in the browser: live facts, the time, early access, the URL's query
 * and the shopper's choices.
 */
export interface LiveState {
  /** Live facts by product id, or null for a product that is no longer sold. */
  live: Record<number, LiveFacts | null>;
  /** The current time by the server's clock, or 0 while the page is being built. */
  now: number;
  /** The shopper's early-access pass, which opens some products before their release. */
  pass: EarlyAccessPass | null;
  /** The query string of the URL that the page was opened at. */
  query: string;
  /** By product id, what the shopper has done on this page. */
  actions: Record<number, ShopperActions>;
}

export const INITIAL_LIVE_STATE: LiveState = { live: {}, now: 0, pass: null, query: '', actions: {} };

/**
 * The product as this shopper should see it now, with its live facts applied. The product counts as released as
 * soon as its release time comes, without waiting for the server to say so.
 */
export function withLiveState<P extends Changeable>(built: P, { live, pass, now }: LiveState): P {
  const product = withLiveFacts(built, live[built.id]);
  return { ...product, opensAt: releaseTimeFor(product, pass, now) };
}
