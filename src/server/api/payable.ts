import type { BagView } from '../../domain/bag/bag.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import type { OpenCheckout } from '../checkout/open.ts';
import type { Purchase } from '../checkout/purchase.ts';
import { requireStripe } from '../platform/config.ts';
import type { Shop } from '../shop.ts';

/** All that a page needs in order to take a payment. */
export interface Payable extends Pick<BagView, 'withdrawn'> {
  clientSecret: string;
  paymentIntentId: string;
  publishableKey: string;
  items: (OrderLine & Partial<BagView['items'][number]>)[];
  totals: Totals;
  /** Not a time of day, because the browser's clock may be wrong. */
  holdSecondsLeft: number;
  /** The total will grow by the tax once the address is known. */
  addsTax: boolean;
  /** If not, Stripe is asked to send its own receipt. */
  sendsMail: boolean;
}

export function payable(shop: Shop, { checkout, payment }: OpenCheckout<Purchase>, bag?: BagView): Payable {
  return {
    clientSecret: payment.clientSecret,
    paymentIntentId: payment.id,
    publishableKey: requireStripe(shop.config).publishableKey,
    items: bag?.items ?? checkout.lines,
    withdrawn: bag?.withdrawn ?? [],
    totals: checkout.totals,
    holdSecondsLeft: Math.max(0, Math.round((checkout.expiresAt - shop.now()) / 1000)),
    addsTax: shop.settings.salesTax,
    sendsMail: Boolean(shop.config.smtpUrl),
  };
}
