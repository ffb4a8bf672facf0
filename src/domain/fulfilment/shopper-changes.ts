// What a shopper can do from their order's page, until staff begin to pack it.
import { countryName } from '../customers/address.ts';
import type { Customer } from '../customers/customer.stored.ts';
import { withHistoryEntry } from '../history.ts';
import { addressLines } from '../orders/order-words.ts';
import type { Order } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import { queueMail } from '../orders/queued-mail.ts';
import { isChangeableByShopper } from '../orders/receipt.ts';
import { unitsByLine, unitsToShip } from '../orders/units.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { invalid, notAllowed } from '../refusal.ts';
import { isSame } from '../same.ts';
import { cancel } from './cancel.ts';
import { taxRegionOf, withoutAskedAddress } from './corrections.ts';
import type { Printed } from './printed.stored.ts';
import { priceRefund } from './refund-price.ts';
import { requestRefund } from './refunds.ts';

export type Recipient = Omit<Customer, 'email'>;

export function isStillChangeable(order: Order, printed: Printed): boolean {
  return (
    isChangeableByShopper(order) && !printed[`${order.serial}-slip`] && !printed[`${order.serial}-label`]
  );
}

export function requireSameCountry(order: Order, { address }: Recipient): void {
  if (isPickUp(order)) notAllowed('This order is for pick-up, so it has no address to change.');
  const country = order.customer?.address.country ?? '';
  if (address.country !== country)
    throw invalid([
      ['address.country', `must stay ${countryName(country)}, for which the shipping was priced`],
    ]);
}

/** Changes the order's address. If the tax would differ there, only records the request, for staff to decide. */
export function changeAddress(found: Order, to: Recipient, isTaxSame: boolean, at: number): Order {
  const order = withoutAskedAddress(found);
  const customer = { email: order.customer?.email ?? '', ...to };
  if (isSame(customer, order.customer)) return order;
  const act = { at, by: null };
  if (isTaxSame) {
    // Stripe Tax still reports the sale under the original address's region. Store that region in `taxedIn`, so
    // that the shop's own tax report agrees.
    const taxedIn = order.taxRecords && { taxedIn: taxRegionOf(order) };
    return queueMail(
      withHistoryEntry({ ...order, ...taxedIn, customer }, act, 'Address corrected by the shopper'),
      { kind: 'address' },
    );
  }
  if (isSame(to, found.askedAddress)) return found;
  const asked: Order = { ...order, askedAddress: to, flags: [...order.flags, 'address_asked'] };
  return queueMail(withHistoryEntry(asked, act, 'The shopper asked for another address'), {
    kind: 'shopper_change',
    text: `The shopper asks for this address, where the tax would differ:\n${addressLines(to).join('\n')}`,
  });
}

/**
 * Cancels the goods, and refunds them with their shipping and tax. A gift card bought in the order has already been
 * e-mailed, so it is neither cancelled nor refunded.
 */
export function cancelForShopper(found: Order, refundId: string, at: number): Order {
  requireSettled(found);
  const act = { at, by: null };
  const order = queueMail(withHistoryEntry(withoutAskedAddress(found), act, 'Cancelled by the shopper'), {
    kind: 'shopper_change',
    text: 'The shopper has asked to cancel this order, so do not send it. If the refund fails, the order is listed under Needs attention.',
  });
  const choice = { lines: unitsByLine(order, unitsToShip), withShipping: true, withFee: false };
  if (priceRefund(order, choice, 0).amount === 0) return cancel(order, true, act);
  return requestRefund(order, { ...choice, id: refundId, restock: true }, 0, act);
}
