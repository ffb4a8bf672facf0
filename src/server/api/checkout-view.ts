import { discountNameOf, type BagView } from '../../domain/bag/bag.ts';
import type { Offer } from '../../domain/checkout/offers.ts';
import { latestOf, type Day } from '../../domain/dates.ts';
import { withGiftCards } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { preOrderDay } from '../../domain/pricing/line.ts';
import type { OpenCheckout } from '../checkout/open.ts';
import { offersOf } from '../checkout/purchase.ts';
import { requireStripe } from '../platform/config.ts';
import type { Shop } from '../shop.ts';

/** All that a page needs in order to show a checkout. */
export interface CheckoutView extends Pick<BagView, 'withdrawn' | 'giftCards'> {
  publishableKey: string;
  items: (OrderLine & Partial<BagView['items'][number]>)[];
  /** The totals before tax, at the default shipping rate. */
  totals: Totals;
  /** The totals before tax for each shipping rate. A quote, or a bag of gift cards, has one entry with no rate. */
  offers: Pick<Offer, 'rate' | 'totals'>[];
  /**
   * The name of the discount code or automatic offer that reduces the price of the items or, if none does, of the
   * one that gives free shipping.
   */
  discountCode: string | undefined;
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

export function viewCheckout(shop: Shop, { checkout, purchase }: OpenCheckout): CheckoutView {
  const { bag } = purchase;
  const lessGiftCards = (totals: Totals): Totals => withGiftCards(totals, checkout.lines, bag?.giftCards);
  return {
    publishableKey: requireStripe(shop.config).publishableKey,
    items: bag?.items ?? checkout.lines,
    withdrawn: bag?.withdrawn ?? [],
    giftCards: bag?.giftCards ?? [],
    totals: lessGiftCards(checkout.totals),
    offers: offersOf(purchase).map(({ rate, totals }) => ({ rate, totals: lessGiftCards(totals) })),
    discountCode: (bag && discountNameOf(bag)) ?? checkout.discount?.code,
    countsFrom: checkout.wholesale?.shipBy ?? latestOf(shop.today(), preOrderDay(checkout.lines)),
    holdSecondsLeft: Math.max(0, Math.round((checkout.expiresAt - shop.now()) / 1000)),
    addsTax: shop.settings.salesTax && !isGiftCardsOnly(checkout.lines),
    sendsMail: Boolean(shop.config.smtpUrl),
  };
}
