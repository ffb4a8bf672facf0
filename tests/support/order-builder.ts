import type { Order } from '../../src/domain/orders/order.stored.ts';
import { addUp, subtotalOf } from '../../src/domain/pricing/pricing.ts';
import { withTax } from '../../src/domain/pricing/shares.ts';
import { ZOE } from './customer.ts';

/**
 * A paid order, for tests of the rules. Each of `items` is part of a line, with how many of it have `shipped` and the
 * `tax` on it. Each of `refunds` is part of a refund that succeeded. Any other field replaces the order's own.
 */
export function buildOrder({
  items,
  discount = 0,
  shipping = 0,
  shippingTax = 0,
  refunds = [],
  ...fields
}): Order {
  const lines = items.map(({ shipped, tax, ...line }, index) => ({
    productId: index + 1,
    sku: `SKU-${index + 1}`,
    name: `Product ${index + 1}`,
    size: null,
    color: null,
    picture: null,
    finalSale: false,
    quantity: 1,
    ...line,
  }));
  const totals =
    fields.totals ??
    withTax(
      { lines, totals: addUp({ subtotal: subtotalOf(lines), discount, shipping }) },
      { onLines: items.map(({ tax = 0 }) => tax), onShipping: shippingTax },
    );
  const shippedLines = lines.flatMap(({ sku, name, size, color }, line) =>
    items[line].shipped ? { sku, name, size, color, line, quantity: items[line].shipped } : [],
  );
  const parcel = {
    at: 0,
    handedOver: false,
    carrier: 'UPS',
    trackingNumber: '1Z999',
    formerNumbers: [],
  };

  return {
    serial: 100_001,
    number: 'PS-100001',
    version: 1,
    token: 'token',
    placedAt: 0,
    placedBy: null,
    shipBy: '2026-03-04',
    status: items.every(({ shipped, quantity = 1 }) => shipped === quantity) ? 'Shipped' : 'Processing',
    browserId: 'browser',
    customer: ZOE,
    customerIds: [],
    delivery: { rate: null, phone: '', note: '' },
    readyAt: null,
    emailCorrected: false,
    erased: null,
    lines,
    totals,
    wholesale: null,
    quoteSerial: null,
    discountCode: null,
    payment: { id: 'pi_1', kind: 'card', amount: totals.total, test: true, card: null },
    flags: [],
    shipments: shippedLines.length > 0 ? [{ ...parcel, lines: shippedLines, deliveredAt: null }] : [],
    returns: [],
    cancellations: [],
    givenUp: [],
    restocks: [],
    refunds: refunds.map((refund, index) => ({
      id: `refund-${index + 1}`,
      at: 0,
      by: null,
      status: 'succeeded',
      promised: true,
      lines: [],
      unshipped: [],
      shipping: 0,
      tax: 0,
      fee: 0,
      cancels: false,
      restock: 'no',
      ...refund,
    })),
    missing: [],
    queuedMail: [],
    requests: [],
    dispute: null,
    exchange: null,
    exchanged: [],
    note: '',
    noteBy: null,
    history: [],
    ...fields,
  };
}
