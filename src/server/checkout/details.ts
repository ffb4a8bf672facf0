import type { Customer } from '../../domain/contact-details.schema.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock.ts';
import { readBag } from '../bag/bag.ts';
import { docs } from '../docs.ts';
import type { Shop } from '../shop.ts';
import { matchesBag } from './frozen-bag.ts';

/** The last step before paying: keeps who and where, provided that the page still shows the truth. */
export async function saveDetails(
  shop: Shop,
  browserId: string,
  paymentId: string,
  customer: Customer,
): Promise<void> {
  const bag = await readBag(shop, browserId);
  if (!bag.checkoutId) bagChanged();
  await shop.store.update(docs.checkout(bag.checkoutId), (checkout) => {
    if (checkout?.paymentId !== paymentId || checkout.sale || !matchesBag(shop, checkout, bag)) bagChanged();
    if (checkout.closed || hasLapsed(checkout, shop.now())) {
      throw new Refusal('hold_lapsed', 'The hold on your items ran out.');
    }
    return { ...checkout, customer };
  });
}

export function bagChanged(): never {
  throw new Refusal('bag_changed', 'Your bag has changed since this checkout began.');
}
