import { isDeepStrictEqual } from 'node:util';
import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Offer } from '../../domain/checkout/deals.ts';
import { addUp } from '../../domain/pricing/pricing.ts';

export type Terms = Pick<
  Checkout,
  'lines' | 'totals' | 'wholesale' | 'quoteSerial' | 'discount' | 'usesCode'
>;

/**
 * The current state of something that a checkout can pay for: a bag or a quote. A purchase has at most one
 * open checkout.
 */
export interface Purchase {
  checkoutId: string | null;
  /** What a checkout opened now would charge, and for what. */
  terms: Terms;
  /** The purchase's totals for each shipping rate. If absent, the only price is the one in `terms`. */
  offers?: Offer[];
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
   * Makes `id` the purchase's open checkout, unless it already has one. Returns the open checkout's id, or
   * null if the purchase has been deleted or changed.
   */
  claim(id: string): Promise<string | null>;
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
