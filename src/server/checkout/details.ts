import type { Customer } from '../../domain/contact-details.schema.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock.ts';
import { docs } from '../docs.ts';
import type { Shop } from '../shop.ts';
import { isSameDeal, type Purchase } from './purchase.ts';

interface Payer {
  /** Of several browsers that have a quote's link, the order goes to the one that pays. */
  browserId: string;
  customer: Customer;
}

/** The last step before paying: keeps who and where, provided that the page still shows the truth. */
export async function saveDetails(
  shop: Shop,
  purchase: Purchase,
  paymentId: string,
  payer: Payer,
): Promise<void> {
  if (!purchase.checkoutId) orderChanged();
  await shop.store.update(docs.checkout(purchase.checkoutId), (checkout) => {
    if (checkout?.paymentId !== paymentId || checkout.sale || !isSameDeal(checkout, purchase.terms))
      orderChanged();
    if (checkout.closed || hasLapsed(checkout, shop.now())) {
      throw new Refusal('hold_lapsed', 'The hold on your items ran out.');
    }
    return { ...checkout, ...payer };
  });
}

export function orderChanged(): never {
  throw new Refusal('bag_changed', 'Your order has changed since this checkout began.');
}
