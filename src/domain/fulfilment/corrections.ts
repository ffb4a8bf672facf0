// Corrections that staff make to an order. Each function returns the changed order or throws a refusal. `was`
// is the value that staff saw, so that a colleague's newer change is not overwritten.
import { countryName, regionOf } from '../customers/address.ts';
import type { Address, Customer } from '../customers/customer.stored.ts';
import { withHistoryEntry, type Attribution } from '../history.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { Order } from '../orders/order.stored.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { notAllowed } from '../refusal.ts';
import { isSame } from '../same.ts';
import type { Settings } from '../settings.schema.ts';
import { requireUnchanged } from '../stale-edits.ts';
import { queueMail } from '../orders/queued-mail.ts';

/**
 * Changes the order's name, e-mail or address. A new e-mail address gets a new confirmation and a new link to
 * the order (`token`), since the old link went to somebody else. The order then belongs to the customer `customerId`.
 */
export function correctCustomer(
  order: Order,
  { was, ...customer }: Customer & { was?: unknown },
  { token, customerId }: { token: string; customerId: string },
  settings: Settings,
  act: Attribution,
): Order {
  if (isSame(customer, order.customer)) return withoutAskedAddress(order);
  requireUnchanged('the address', { seen: was, current: order.customer });
  const isNewEmail = customer.email !== order.customer?.email;
  const customerIds = [...order.customerIds.filter((id) => id !== customerId), customerId];
  const access = isNewEmail && { token, emailCorrected: true, customerIds };
  const flags = order.flags.filter((flag) => flag !== 'no_address');
  // A pick-up order has the shop's own address. Given any other address, it becomes an order to ship.
  const isNowShipped = isPickUp(order) && !isSame(customer.address, order.customer?.address);
  const deliveryChange = isNowShipped && { delivery: { ...order.delivery, rate: null }, readyAt: null };
  const taxedIn = isTaxMoved(order, customer.address, settings) && taxRegionOf(order);
  const corrected = withHistoryEntry(
    withoutAskedAddress({
      ...order,
      ...access,
      ...deliveryChange,
      ...(taxedIn && { taxedIn }),
      customer,
      flags,
    }),
    act,
    ['Address corrected', ...warningsAboutMove(order, customer.address, settings)].join('. '),
  );
  if (isNewEmail) return queueMail(corrected, { kind: 'confirmation' });
  return order.askedAddress ? queueMail(corrected, { kind: 'address' }) : corrected;
}

/** The order without a shopper's request for another address, once that has been decided or replaced. */
export function withoutAskedAddress(order: Order): Order {
  if (!order.askedAddress) return order;
  return { ...order, askedAddress: undefined, flags: order.flags.filter((flag) => flag !== 'address_asked') };
}

export function resendConfirmation(order: Order, act: Attribution): Order {
  if (!order.customer) notAllowed('This order has no e-mail address.');
  return queueMail(withHistoryEntry(order, act, 'Confirmation sent again'), { kind: 'confirmation' });
}

/** What staff should know about sending the order to another address, since the shopper is not charged again. */
export function warningsAboutMove(order: OrderView, to: Address, settings: Settings): string[] {
  const { rate } = order.delivery;
  const countries = settings.shipping.rates.find(({ id }) => id === rate?.id)?.countries ?? [];
  const isOtherRate =
    order.customer && order.customer.address.country !== to.country && !countries.includes(to.country);
  return [
    isTaxMoved(order, to, settings) &&
      `Its tax was worked out for ${taxRegionOf(order)} and stays there, though ${regionOf(to)} may have another`,
    isOtherRate && `The shipping that was paid is not the rate to ${countryName(to.country)}`,
  ].filter((warning) => typeof warning === 'string');
}

export function taxRegionOf({ taxedIn, customer }: OrderView): string | undefined {
  return taxedIn ?? (customer ? regionOf(customer.address) : undefined);
}

function isTaxMoved(order: OrderView, to: Address, { salesTax }: Settings): boolean {
  const region = taxRegionOf(order);
  return (salesTax || order.totals.tax > 0) && region !== undefined && region !== regionOf(to);
}

export function changeNote(
  order: Order,
  { was, note }: { note: string; was?: unknown },
  act: Attribution,
): Order {
  if (note === order.note) return order;
  requireUnchanged('the note', { seen: was, current: order.note });
  return { ...order, note, noteBy: act.by };
}

/** Clears the order's warning flags, except 'no_address', which only adding an address clears. */
export function clearFlags(order: Order, act: Attribution): Order {
  const flags = order.flags.filter((flag) => flag === 'no_address');
  return flags.length === order.flags.length
    ? order
    : withHistoryEntry({ ...withoutAskedAddress(order), flags }, act, 'Marked as dealt with');
}
