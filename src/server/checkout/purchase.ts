import { isDeepStrictEqual } from 'node:util';
import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Offer } from '../../domain/checkout/deals.ts';
import { addUp } from '../../domain/pricing/pricing.ts';

export type Terms = Pick<
  Checkout,
  'lines' | 'totals' | 'wholesale' | 'quoteSerial' | 'discount' | 'usesCode'
>;

/** What a checkout can pay for, a bag or a quote, as it stands now. It has at most one open checkout. */
export interface Purchase {
  checkoutId: string | null;
  /** What a checkout opened now would charge, and for what. */
  terms: Terms;
  /** What it costs by each rate. Left out, as `terms` says. */
  offers?: Offer[];
  /** Those in a bag, whose limits apply. What staff price has none. */
  products?: Product[];
  taxExempt?: boolean;
  /** Its code can be used once by each customer. */
  isCodeOnce?: boolean;
  /** When the quote expires, if that may be sooner than a hold would. */
  endsAt?: number;
  /** Refuses what the shop no longer permits, even in a checkout that is open. */
  requireAllowed?(): void;
  /** Refuses what cannot be bought, before anything is written. */
  requirePayable?(): void;
  /** Makes `id` its open checkout unless it has one. Says which it has, or null if it is gone or changed. */
  claim(id: string): Promise<string | null>;
  release(id: string): Promise<void>;
}

/** A new picture or a corrected name changes nothing that the shopper agreed to. */
export function hasSameTerms(a: Terms, b: Terms): boolean {
  const essence = ({ lines, totals, wholesale, discount }: Terms): unknown => [
    // Tax comes later, with the address.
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
  return isDeepStrictEqual(essence(a), essence(b));
}

export function offersOf({ offers, terms: { totals, usesCode } }: Purchase): Offer[] {
  return offers ?? [{ rate: null, totals, usesCode }];
}
