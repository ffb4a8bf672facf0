import { describeUnits } from '../../domain/catalogue/product.ts';
import { dayOf } from '../../domain/dates.ts';
import { toDecimal } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesWithRefunds } from '../../domain/orders/order.ts';
import { PAYMENT_NAMES, meansOfPayment } from '../../domain/orders/payments.ts';
import { refundedOf } from '../../domain/orders/repayments.ts';
import { onGiftCards } from '../../domain/pricing/amount-due.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { toSpreadsheet } from '../../spreadsheets/table/write.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { serialsIn } from './order-index.ts';
import { orderNumber } from './record.ts';

/** The most orders in one export. Each order is one storage read, and a Netlify function has a time limit. */
const MAX_ORDERS = 5000;

/** A CSV file with one row for each order placed in `period`, such as "2026" or "2026-03", or "" for all. */
export async function exportOrders(shop: Shop, period: string): Promise<string> {
  const serials = await serialsIn(shop, period);
  if (serials.length > MAX_ORDERS) {
    throw new Refusal(
      'over_limit',
      `One file holds up to ${MAX_ORDERS} orders. Please choose a shorter period.`,
    );
  }
  const columns = columnsFor(shop.settings.timeZone);
  const rowFor = async (serial: number): Promise<string[]> => {
    const order = await readUnlessDamaged(shop.store, documents.order(serial));
    const damagedOrderCells: Record<string, string> = {
      Number: orderNumber(shop, serial),
      Status: 'Could not be read',
    };
    return Object.entries(columns).map(
      ([name, cellOf]) => (order ? cellOf(order) : damagedOrderCells[name]) ?? '',
    );
  };
  const rows = await inBatches(serials, rowFor, 40);
  return toSpreadsheet([Object.keys(columns), ...rows]);
}

function columnsFor(timeZone: string): Record<string, (order: Order) => string | undefined> {
  return {
    Number: ({ number }) => number,
    Date: ({ placedAt }) => dayOf(placedAt, timeZone),
    Status: ({ status }) => status,
    Quote: ({ wholesale }) => wholesale?.quoteNumber,
    Company: ({ wholesale }) => wholesale?.company,
    Name: ({ customer }) => customer?.name,
    Email: ({ customer }) => customer?.email,
    Address: ({ customer }) => customer?.address.line1,
    'Address 2': ({ customer }) => customer?.address.line2,
    City: ({ customer }) => customer?.address.city,
    State: ({ customer, erased }) => customer?.address.state ?? erased?.state,
    ZIP: ({ customer }) => customer?.address.postalCode,
    Items: ({ lines }) => describeLines(lines),
    Subtotal: ({ totals }) => toDecimal(totals.subtotal),
    Code: ({ discountCode }) => discountCode ?? '',
    Discount: ({ totals }) => toDecimal(totals.discount),
    Shipping: ({ totals }) => toDecimal(totals.shipping),
    Tax: ({ totals }) => toDecimal(totals.tax),
    Total: ({ totals }) => toDecimal(totals.total),
    Refunded: (order) => toDecimal(refundedOf(order)),
    Carrier: ({ shipments }) => shipments.map(({ carrier }) => carrier || 'Handed over').join('; '),
    Tracking: ({ shipments }) => shipments.map(({ trackingNumber }) => trackingNumber).join('; '),
    Payment: ({ payment }) => payment.id,
    Note: ({ note }) => note,
    'Refunded items': (order) =>
      describeLines(linesWithRefunds(order).map((line) => ({ ...line, quantity: line.refunded }))),
    Test: ({ payment }) => (payment.test ? 'Yes' : ''),
    'Paid by': ({ payment, totals }) => PAYMENT_NAMES[meansOfPayment(payment.kind, totals)],
    Country: ({ customer }) => customer?.address.country,
    Phone: ({ delivery }) => delivery.phone,
    Rate: ({ delivery }) => delivery.rate?.name,
    "Buyer's note": ({ delivery }) => delivery.note,
    'Paid by gift card': ({ totals }) => toDecimal(onGiftCards(totals)),
    Source: ({ source }) => source?.name,
    Medium: ({ source }) => source?.medium,
    Campaign: ({ source }) => source?.campaign,
  };
}

function describeLines(lines: readonly OrderLine[]): string {
  return lines
    .filter(({ quantity }) => quantity > 0)
    .map((line) => `${describeUnits(line)} [${line.sku}]`)
    .join('; ');
}
