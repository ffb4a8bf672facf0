import { isDeepStrictEqual } from 'node:util';
import type { BagView } from '../../domain/bag/bag.ts';
import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Offer } from '../../domain/checkout/offers.ts';
import { addUp } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

export type Terms = Pick<
  Checkout,
  'lines' | 'totals' | 'wholesale' | 'quoteSerial' | 'discount' | 'usesCode' | 'source'
>;

/**
 * The current state of something that a checkout can pay for: a bag or a quote. A purchase has at most one
 * open checkout.
 */
export interface Purchase {
  /** The purchase's open checkout, if it has one. */
  checkout: Checkout | null;
  /** True if that checkout is known to hold its stock already. */
  isHeld?: boolean;
  /**
   * When the shopper last changed the bag. Shoppers who compete for stock are served in order of this time.
   */
  changedAt?: number;
  /** What a checkout opened now would charge, and for what. */
  terms: Terms;
  /** The purchase's totals for each shipping rate. If absent, the only price is the one in `terms`. */
  offers?: Offer[];
  /** The bag as its shopper sees it. Absent for a quote. */
  bag?: BagView;
  /** The products in a bag, whose purchase limits apply. Absent for a quote, which staff have priced. */
  products?: Product[];
  taxExempt?: boolean;
  /** Whether the purchase's discount code is limited to one use per customer. */
  isCodeOnce?: boolean;
  /** When a quote expires. The checkout's stock hold ends no later than this. */
  endsAt?: number;
  /**
   * Throws if the shop's rules no longer allow the purchase. Checked even when its checkout is already open.
   */
  requireAllowed?(): void;
  /** Throws if the purchase cannot be bought. Checked before a new checkout writes anything. */
  requirePayable?(): void;
  /**
   * Makes `id` the purchase's open checkout in place of `checkout`, unless another call has opened one
   * meanwhile. Returns the open checkout's id, or null if the purchase has been deleted or changed.
   */
  claim(id: string): Promise<string | null>;
  /** Whether `id` is still the purchase's open checkout. Present only for a quote, which staff can change. */
  stillNames?(id: string): Promise<boolean>;
  /** Reads the purchase again. */
  reread(): Promise<Purchase>;
  /** Detaches checkout `id` from the purchase, so that a new checkout can be opened. */
  release(id: string): Promise<void>;
}

/**
 * Whether two sets of terms match in all that the shopper agreed to. Pictures and product names are ignored.
 */
export function hasSameTerms(a: Terms, b: Terms): boolean {
  const agreedTerms = ({ lines, totals, wholesale, discount }: Terms): unknown => [
    // Compare the totals without tax, which is added later, once the address is known.
    addUp(totals),
    discount,
    wholesale && [wholesale.quoteSerial, wholesale.revision],
    lines.map(({ sku, quantity, unitPrice, finalSale, shipsOn }) => [
      sku,
      quantity,
      unitPrice,
      finalSale,
      shipsOn,
    ]),
  ];
  return isDeepStrictEqual(agreedTerms(a), agreedTerms(b));
}

export function offersOf({ offers, terms: { totals, usesCode } }: Purchase): Offer[] {
  return offers ?? [{ rate: null, totals, usesCode }];
}

export async function readCheckout(shop: Shop, id: string | null | undefined): Promise<Checkout | null> {
  return id ? shop.store.read(documents.checkout(id)) : null;
}

export function orderChanged(): never {
  throw new Refusal('bag_changed', 'Your order has changed since this checkout began.');
}
