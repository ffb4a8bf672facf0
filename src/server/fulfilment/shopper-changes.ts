import { requireZipInState } from '../../domain/customers/zip-check.ts';
import {
  cancelForShopper,
  changeAddress,
  isStillChangeable,
  requireSameCountry,
  type Recipient,
} from '../../domain/fulfilment/shopper-changes.ts';
import { findRepeat, type KeyedRequest } from '../../domain/idempotency.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { addUp } from '../../domain/pricing/pricing.ts';
import { notAllowed } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { addTax } from '../checkout/tax.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';
import { readPrinted } from './printed.ts';

export async function cancelOwnOrder(shop: Shop, order: Order, id: string): Promise<Order> {
  const request = keyedRequest(id, { cancel: true }, shop.now());
  const requireChangeable = await changeGuard(shop, order, request);
  const refundId = `shopper.${request.key}`;
  const cancel = (current: Order): Order =>
    cancelForShopper(requireChangeable(current), refundId, request.at);
  const cancelled = await amendOrder(shop, order.serial, cancel, { request });
  const refund = cancelled.refunds.find((each) => each.id === refundId);
  const wasNeverAccepted = refund?.promised === false && cancelled.flags.includes('refund_failed');
  if (wasNeverAccepted)
    notAllowed(
      `We could not refund this order just now. We have been told, and you can write to ${shop.settings.contact.email}.`,
    );
  return cancelled;
}

export async function changeOwnAddress(
  shop: Shop,
  order: Order,
  { id, addressConfirmed, ...to }: Recipient & { id: string; addressConfirmed?: boolean | undefined },
): Promise<Order> {
  const request = keyedRequest(id, to, shop.now());
  if (findRepeat(order, request)) return order;
  const requireChangeable = await changeGuard(shop, order, request);
  requireSameCountry(order, to);
  if (!addressConfirmed) requireZipInState(to.address);
  const isTaxSame = await hasSameTax(shop, order, to);
  return amendOrder(
    shop,
    order.serial,
    (current) => changeAddress(requireChangeable(current), to, isTaxSame, request.at),
    { request },
  );
}

/**
 * Refuses if the shopper can no longer change the order, as when it is being packed. Returns a function that
 * repeats the check on a later copy of the order. A packing slip printed after `readPrinted` here is missed, but
 * then `requireAsPrinted` stops the order from shipping until staff have seen that it changed.
 */
async function changeGuard(
  shop: Shop,
  found: Order,
  request: KeyedRequest,
): Promise<(order: Order) => Order> {
  const printed = await readPrinted(shop);
  const requireChangeable = (order: Order): Order =>
    isStillChangeable(order, printed)
      ? order
      : notAllowed(
          `This order can no longer be changed from here. Please write to ${shop.settings.contact.email}.`,
        );
  if (!findRepeat(found, request)) requireChangeable(found);
  return requireChangeable;
}

async function hasSameTax(
  shop: Shop,
  { lines, totals, customer }: Order,
  { address }: Recipient,
): Promise<boolean> {
  const place = { ...address, line2: '' };
  if (totals.total === 0 || isSame(place, { ...customer?.address, line2: '' })) return true;
  // If sales tax has been turned off since the order, Stripe Tax cannot be asked for the new address's tax. So
  // only an untaxed order counts as unchanged.
  if (!shop.settings.salesTax) return totals.tax === 0;
  const untaxed = { ...addUp(totals), ...(totals.parts && { parts: totals.parts }) };
  const { tax } = (await addTax(shop, { lines, totals: untaxed }, place, false)).totals;
  // The same amount in another state would still be owed to another authority.
  return tax === totals.tax && (tax === 0 || address.state === customer?.address.state);
}
