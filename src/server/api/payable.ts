import type { BagView } from '../../domain/bag/bag.ts';
import { dealOf, type Offer } from '../../domain/checkout/deals.ts';
import { latestOf, type Day } from '../../domain/dates.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { preOrderDay } from '../../domain/pricing/line.ts';
import type { OpenCheckout } from '../checkout/open.ts';
import { offersOf, type Purchase } from '../checkout/purchase.ts';
import { requireStripe } from '../platform/config.ts';
import type { Shop } from '../shop.ts';

/** All that a page needs in order to take a payment. */
export interface Payable extends Pick<BagView, 'withdrawn'> {
  clientSecret: string;
  paymentIntentId: string;
  publishableKey: string;
  items: (OrderLine & Partial<BagView['items'][number]>)[];
  /** The totals that the payment is currently set to charge. */
  totals: Totals;
  /** The totals before tax for each shipping rate. A quote has a single entry, whose rate is null. */
  offers: Pick<Offer, 'rate' | 'totals'>[];
  /** The day from which each shipping rate's delivery estimate is counted. */
  countsFrom: Day;
  /**
   * Seconds until the hold on the stock expires. It is a duration because the browser's clock may be wrong.
   */
  holdSecondsLeft: number;
  /** Whether sales tax will be added to the total once the address is known. */
  addsTax: boolean;
  /** Whether the shop can send e-mail. If it cannot, Stripe is asked to send its own receipt. */
  sendsMail: boolean;
}

export function payable(
  shop: Shop,
  { checkout, payment, purchase }: OpenCheckout<Purchase>,
  bag?: BagView,
): Payable {
  return {
    clientSecret: payment.clientSecret,
    paymentIntentId: payment.id,
    publishableKey: requireStripe(shop.config).publishableKey,
    items: bag?.items ?? checkout.lines,
    withdrawn: bag?.withdrawn ?? [],
    totals: dealOf(checkout, payment.dealId).totals,
    offers: offersOf(purchase).map(({ rate, totals }) => ({ rate, totals })),
    countsFrom: checkout.wholesale?.shipBy ?? latestOf(shop.today(), preOrderDay(checkout.lines)),
    holdSecondsLeft: Math.max(0, Math.round((checkout.expiresAt - shop.now()) / 1000)),
    addsTax: shop.settings.salesTax,
    sendsMail: Boolean(shop.config.smtpUrl),
  };
}
