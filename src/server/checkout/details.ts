import { isDeepStrictEqual } from 'node:util';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Customer } from '../../domain/customers/customer.stored.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { addUp } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { MOST_DECLINES } from './declines.ts';
import { isSameDeal, type Purchase } from './purchase.ts';

interface Payer {
  /** Of several browsers that have a quote's link, the order goes to the one that pays. */
  browserId: string;
  customer: Customer;
}

/** The last step before paying: keeps who and where and adds any tax, provided that the page still shows the truth. */
export async function saveDetails(
  shop: Shop,
  purchase: Purchase,
  paymentId: string,
  payer: Payer,
): Promise<Totals> {
  function payable(checkout: Checkout | null): Checkout {
    if (checkout?.paymentId !== paymentId || checkout.sold || !isSameDeal(checkout, purchase.terms))
      orderChanged();
    if (checkout.declines.length >= MOST_DECLINES) {
      throw new Refusal('hold_lapsed', `That payment was closed after ${MOST_DECLINES} declined cards.`);
    }
    if (checkout.cancelled || hasLapsed(checkout, shop.now())) {
      throw new Refusal('hold_lapsed', 'The hold on your items ran out.');
    }
    return checkout;
  }

  const doc = documents.checkout(purchase.checkoutId ?? orderChanged());
  const { totals, customer } = payable(await shop.store.read(doc));
  purchase.requireAllowed?.();
  const { address } = payer.customer;
  let due = totals;
  // Stripe bills each calculation, so an address is taxed once.
  if (shop.settings.salesTax && !isDeepStrictEqual(customer?.address, address)) {
    // Forgotten first, so that after a failure the old address is not taken as still taxed.
    if (customer) await shop.store.update(doc, (checkout) => ({ ...payable(checkout), customer: null }));
    due = addUp(
      totals,
      await shop.payments.addTax(paymentId, {
        goods: totals.subtotal - totals.discount,
        shipping: totals.shipping,
        address,
      }),
    );
  }
  await shop.store.update(doc, (checkout) => ({ ...payable(checkout), ...payer, totals: due }));
  return due;
}

export function orderChanged(): never {
  throw new Refusal('bag_changed', 'Your order has changed since this checkout began.');
}
