// Converts the shop's items, totals and shipping rates for display in a "sheet": the payment dialog of a
// wallet such as Apple Pay or Google Pay.
import type {
  ExpressCheckoutAddress,
  ExpressCheckoutPartialAddress,
  LineItem,
  ShippingRate,
} from '@stripe/stripe-js';
import { describeItem } from '../../domain/catalogue/product.ts';
import { offersTo } from '../../domain/checkout/offers.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { amountDue, describeGiftCard } from '../../domain/pricing/amount-due.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { lineTotal } from '../../domain/pricing/pricing.ts';
import { describeWait, type Rate } from '../../domain/pricing/rates.ts';
import type { CheckoutView } from '../../server/api/checkout-view.ts';

/** Stripe refuses more shipping rates than this. */
const MAX_RATES = 9;

type Offer = CheckoutView['offers'][number];

/**
 * The order as a sheet shows it. `rate` is null when no shipping rate applies, as for a quote, where staff set the
 * shipping charge.
 */
export interface ShownOrder {
  items: readonly OrderLine[];
  totals: Totals;
  rate: Pick<Rate, 'id' | 'name' | 'days' | 'pickUp'> | null;
  /**
   * The name of the discount code or automatic offer that reduces the price of the items, if the page knows it.
   */
  code?: string | undefined;
}

export function lineItemsOf({ items, totals, rate, code }: ShownOrder): LineItem[] {
  const goods = items.map((item) => ({
    name: (item.quantity > 1 ? `${item.quantity} × ` : '') + describeItem(item),
    amount: lineTotal(item),
  }));
  return [
    ...goods,
    ...(totals.discount > 0
      ? [{ name: code ? `Discount (${code})` : 'Discount', amount: -totals.discount }]
      : []),
    { name: rate?.name ?? 'Shipping', amount: totals.shipping },
    ...(totals.tax > 0 ? [{ name: 'Tax', amount: totals.tax }] : []),
    ...(totals.giftCards ?? []).map((card) => ({ name: describeGiftCard(card), amount: -card.amount })),
  ];
}

export function shippingRateOf({ rate, totals }: Pick<ShownOrder, 'rate' | 'totals'>): ShippingRate {
  return {
    id: rate?.id ?? 'quoted',
    displayName: rate?.name ?? 'Shipping',
    amount: totals.shipping,
    ...(rate && { deliveryEstimate: describeWait(rate) }),
  };
}

/**
 * The shipping options to list for a country, with pick-ups last, since a sheet preselects the first. The
 * list is empty if the shop ships only to other countries. Options that leave nothing to pay are left out,
 * because a wallet cannot charge $0. The checkout form still offers them.
 */
export function offersInSheet(offers: readonly Offer[], country: string): Offer[] {
  const isShipped = ({ rate }: Offer): boolean => !rate?.pickUp;
  const available = offersTo(offers, country);
  if (offers.some(isShipped) && !available.some(isShipped)) return [];
  return available
    .filter(({ totals }) => amountDue(totals) > 0)
    .toSorted((a, b) => Number(isShipped(b)) - Number(isShipped(a)))
    .slice(0, MAX_RATES);
}

export function addressOf(given: ExpressCheckoutPartialAddress & Partial<ExpressCheckoutAddress>): Address {
  const { line1 = '', line2, city, state, postal_code, country } = given;
  return { line1, line2: line2 ?? '', city, state, postalCode: postal_code, country };
}
