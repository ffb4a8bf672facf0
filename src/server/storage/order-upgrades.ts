// The steps that upgrade a stored order, apart from the long one in order-upgrade-5.ts. Each step declares the
// older fields that it needs, and passes on the others. Once released, a step never changes.
import { z } from 'zod';
import { idFor } from '../platform/ids.ts';
import { anyObject, NO_PACKING_NOTES, withDelivery } from './upgrades.ts';

const orderFormat1 = z.looseObject({
  wholesale: anyObject.nullable(),
  payment: anyObject,
  refunds: z.array(z.looseObject({ status: z.string() })),
  dispute: z.looseObject({ status: z.string() }).nullable(),
  exchanged: z.array(anyObject),
});

export function orderTo2(older: unknown): unknown {
  const order = orderFormat1.parse(older);
  const { wholesale, payment, refunds, dispute, exchanged } = order;
  return {
    ...order,
    // Format 1 did not record whether staff corrected the customer's e-mail address. Assume that they did not, so
    // that the order stays visible in every shopper's account that lists it.
    emailCorrected: false,
    wholesale: wholesale && { ...wholesale, ...NO_PACKING_NOTES },
    payment: { ...payment, test: false },
    // `promised` means that the customer was told of the refund. A refund that has already failed is
    // not promised, so that no e-mail about it goes out this late.
    refunds: refunds.map((refund) => ({
      ...refund,
      promised: ['pending', 'succeeded'].includes(refund.status),
      choices: null,
    })),
    missing: [],
    dispute: dispute && { ...dispute, refundable: dispute.status === 'won' },
    exchanged: exchanged.map((exchange) => ({ ...exchange, choices: null })),
  };
}

const share = z.object({ line: z.int(), quantity: z.int() });
type Share = z.infer<typeof share>;

const orderFormat2 = z.looseObject({
  number: z.string(),
  placedAt: z.number(),
  status: z.string(),
  lines: z.array(
    z.looseObject({
      productId: z.int(),
      sku: z.string(),
      name: z.string(),
      size: z.string().nullable(),
      color: z.string().nullable(),
      quantity: z.int(),
    }),
  ),
  wholesale: z.looseObject({ quoteSerial: z.int(), fromShelf: z.boolean() }).nullable(),
  payment: z.looseObject({ id: z.string() }),
  shipment: anyObject.nullable(),
  refunds: z.array(
    z.looseObject({
      id: z.string(),
      at: z.number(),
      status: z.string(),
      restock: z.string(),
      lines: z.array(share),
    }),
  ),
  missing: z.array(share),
  restocked: z.array(share),
  dispute: anyObject.nullable(),
  exchange: anyObject.nullable(),
  exchanged: z.array(anyObject),
  history: z.array(z.looseObject({ at: z.number(), text: z.string() })),
});
type Order2 = z.infer<typeof orderFormat2>;

/**
 * Format 2 had a single `shipment`, of all the units not refunded by then, and did not record who made a
 * change.
 */
export function orderTo3(older: unknown): unknown {
  const order = orderFormat2.parse(older);
  const { shipment, ...rest } = order;
  const { status, placedAt, payment, dispute, exchange, history } = order;
  const when = (start: string): number | undefined => history.find(({ text }) => text.startsWith(start))?.at;
  const shippedAt = shipment ? (when('Shipped') ?? placedAt) : Infinity;
  const givenUp = givenUpIn(order, shippedAt);
  const cancelledBeforeShipping = givenUp.filter(({ hadShipped }) => !hadShipped);
  const shipped = order.lines
    .map(({ sku, name, size, color, quantity }, line) => ({
      sku,
      name,
      size,
      color,
      line,
      quantity: quantity - unitsIn(cancelledBeforeShipping, line),
    }))
    .filter(({ quantity }) => quantity > 0);
  const deliveredAt = when('Delivered') ?? (status === 'Delivered' ? shippedAt : null);
  const { restocks, restocked } = restocksDueIn(order);

  return {
    ...rest,
    placedBy: null,
    noteBy: null,
    quoteSerial: order.wholesale?.quoteSerial ?? null,
    payment: { ...payment, kind: payment.id.startsWith('transfer_') ? 'transfer' : 'card' },
    shipments: shipment
      ? [
          {
            ...shipment,
            id: null,
            at: shippedAt,
            handedOver: false,
            formerNumbers: [],
            lines: shipped,
            deliveredAt,
          },
        ]
      : [],
    returns: [],
    cancellations: [],
    givenUp,
    restocks,
    restocked,
    refunds: order.refunds.map((refund) => ({
      ...refund,
      by: null,
      unshipped: refund.at < shippedAt ? refund.lines : [],
      restock: restocks.some(({ id }) => id === refund.id) ? 'done' : refund.restock,
    })),
    dispute: dispute && {
      ...dispute,
      since: history.findLast(({ text }) => text.startsWith('Dispute '))?.at ?? placedAt,
    },
    exchange: exchange && { ...exchange, by: null },
    exchanged: order.exchanged.map((each) => ({ ...each, told: null })),
    history: history.map((event) => ({ ...event, by: null })),
  };
}

function unitsIn(shares: readonly Share[], line: number): number {
  return shares.reduce((total, each) => total + (each.line === line ? each.quantity : 0), 0);
}

const wentThrough = ({ status }: { status: string }): boolean =>
  status === 'pending' || status === 'succeeded';

/**
 * Works out `givenUp`, the units that the customer no longer gets or keeps: those refunded, and those
 * restocked by a refund that then failed. An order that ended without shipping gave up all its units.
 */
function givenUpIn(order: Order2, shippedAt: number): (Share & { at: number; hadShipped: boolean })[] {
  const given: ReturnType<typeof givenUpIn> = [];
  function giveUp(line: number, most: number, at: number): void {
    const quantity = most - unitsIn(given, line);
    if (quantity > 0) given.push({ line, quantity, at, hadShipped: at >= shippedAt });
  }
  for (const { at, lines } of order.refunds.filter(wentThrough))
    for (const { line, quantity } of lines) giveUp(line, unitsIn(given, line) + quantity, at);

  const lastAt = order.refunds.at(-1)?.at ?? order.placedAt;
  const endedUnshipped = !order.shipment && order.status !== 'Processing';
  order.lines.forEach(({ quantity }, line) =>
    giveUp(line, endedUnshipped ? quantity : unitsIn(order.restocked, line), lastAt),
  );
  return given;
}

/**
 * The restocks still owed for refunds that went through but were interrupted before their units were put
 * back.
 */
function restocksDueIn(order: Order2): { restocks: { id: string }[]; restocked: Share[] } {
  const { number, shipment, wholesale, missing } = order;
  const refunded = order.refunds.filter(wentThrough);
  const restocked = [...order.restocked];
  const restocks = refunded
    .filter(({ restock }) => restock === 'due')
    .map(({ id, lines }) => {
      const units = order.lines.flatMap(({ productId, sku, quantity: ordered }, line) => {
        const neverTaken = wholesale?.fromShelf === false ? ordered : unitsIn(missing, line);
        const notBack =
          unitsIn(
            refunded.flatMap((refund) => refund.lines),
            line,
          ) - unitsIn(restocked, line);
        const quantity = Math.min(unitsIn(lines, line), notBack - (shipment ? 0 : neverTaken));
        if (quantity <= 0) return [];
        restocked.push({ line, quantity });
        return { productId, sku, quantity };
      });
      return { id, by: null, why: `Refunded in ${number}`, units };
    });
  return { restocks, restocked };
}

export function orderTo4(older: unknown): unknown {
  return { ...withDelivery(older), readyAt: null };
}

export function orderTo6(older: unknown): unknown {
  const order = z.looseObject({ customer: z.looseObject({ email: z.string() }).nullable() }).parse(older);
  return { ...order, customerIds: order.customer ? [idFor(order.customer.email.toLowerCase())] : [] };
}
