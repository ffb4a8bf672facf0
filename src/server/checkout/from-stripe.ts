// Rebuilds a paid checkout that is missing or out of date in storage, from the copy of the order that Stripe keeps
// in the payment's metadata.
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { addDays, dayOf } from '../../domain/dates.ts';
import { withoutNotes } from '../../domain/orders/anonymous.ts';
import type { OrderCopy } from '../../domain/orders/order-draft.stored.ts';
import { pick } from '../../domain/pick.ts';
import { withoutGifts } from '../../domain/pricing/gift-card-line.ts';
import { customerIdOf } from '../customers/records.ts';
import { serialsIn } from '../orders/order-index.ts';
import { readOrders } from '../orders/record.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/**
 * The payment's checkout, completed from Stripe if it is missing or is an older copy that lacks the paid attempt.
 * Null if it is missing and Stripe has no copy.
 */
export async function completeFromStripe(
  shop: Shop,
  found: Checkout | null,
  payment: Payment,
): Promise<Checkout | null> {
  const { record, checkoutId, attemptId } = payment;
  if (!record || !checkoutId || !attemptId || found?.sold) return found;
  if (found?.paymentId === payment.id && found.attempts[attemptId] && !record.order) return found;

  // Several shops may share a Stripe account, and must not take each other's orders.
  const isOurs = found || record.copy?.shop === shop.settings.name || record.copy?.site === shop.siteUrl;
  if (!record.copy || !isOurs) return found;
  const copy = await withoutErasedBuyer(shop, record.copy, record.createdAt);
  const details = { ...pick(copy, ['customer', 'delivery', 'totals']), usesCode: copy.discountCode !== null };
  const orderSerial = record.order?.serial ?? (await findOrderSerial(shop, payment.id, record.createdAt));

  return {
    ...(found ?? blankCheckout(checkoutId, copy, record.createdAt)),
    ...details,
    browserId: copy.browserId,
    attempts: {},
    attemptId: null,
    paymentId: payment.id,
    sold: orderSerial ? { orderSerial, short: false, missing: [] } : null,
  };
}

function blankCheckout(
  id: string,
  copy: OrderCopy,
  openedAt: number,
): Omit<
  Checkout,
  'customer' | 'delivery' | 'totals' | 'usesCode' | 'attempts' | 'attemptId' | 'paymentId' | 'sold'
> {
  return {
    ...pick(copy, ['browserId', 'lines', 'wholesale', 'quoteSerial', 'source']),
    id,
    discount: copy.discountCode ? { code: copy.discountCode, uses: null } : null,
    entered: null,
    replaces: [],
    openedAt,
    expiresAt: openedAt,
    taxCalculations: [],
    declines: [],
    cancelled: false,
  };
}

async function withoutErasedBuyer({ store }: Shop, copy: OrderCopy, createdAt: number): Promise<OrderCopy> {
  const erasure = copy.customer && (await store.read(documents.erasure(customerIdOf(copy.customer.email))));
  if (!erasure || erasure.at < createdAt) return copy;
  return {
    ...copy,
    customer: null,
    lines: withoutGifts(copy.lines),
    delivery: { ...copy.delivery, phone: '', note: '' },
    wholesale: withoutNotes(copy.wholesale),
  };
}

/**
 * Finds the order for a payment whose Stripe record has no order serial, by searching the orders placed on the day
 * the payment was created and on the next day.
 */
async function findOrderSerial(
  shop: Shop,
  paymentId: string,
  createdAt: number,
): Promise<number | undefined> {
  const day = dayOf(createdAt, shop.settings.timeZone);
  const serials = await Promise.all([day, addDays(day, 1)].map((each) => serialsIn(shop, each)));
  return (await readOrders(shop, serials.flat())).find(({ payment }) => payment.id === paymentId)?.serial;
}
