// Upgrades a stored order from format 4 to format 5, which lists the API requests that changed the order and the
// e-mails to send about it.
import { z } from 'zod';
import { idFor } from '../platform/ids.ts';
import { fingerprintOf, requestKeyOf } from '../platform/request-keys.ts';
import { anyObject } from './upgrades.ts';

const share = z.object({ line: z.int(), quantity: z.int() });
const hasSku = z.looseObject({ sku: z.string() });
/** JSON text of what staff asked for, by which format 4 recognised a repeat. */
const choices = z.string().nullable();

const orderFormat4 = z.looseObject({
  token: z.string(),
  placedAt: z.number(),
  placedBy: z.string().nullable(),
  readyAt: z.number().nullable(),
  customer: anyObject.nullable(),
  payment: z.looseObject({ kind: z.string() }),
  shipments: z.array(
    z.looseObject({ id: z.string().nullable(), carrier: z.string(), trackingNumber: z.string() }),
  ),
  cancellations: z.array(anyObject),
  returns: z.array(
    z.looseObject({
      id: z.string(),
      status: z.string(),
      reason: z.string(),
      items: z.array(z.looseObject({ ...share.shape, to: hasSku.nullable() })),
    }),
  ),
  refunds: z.array(z.looseObject({ id: z.string(), status: z.string(), promised: z.boolean(), choices })),
  exchange: z.looseObject({ id: z.string(), ...share.shape, to: hasSku }).nullable(),
  exchanged: z.array(z.looseObject({ id: z.string(), choices, told: z.string().nullable() })),
});
type Order4 = z.infer<typeof orderFormat4>;

export function orderTo5(older: unknown): unknown {
  const order = orderFormat4.parse(older);
  const { restocked, ...rest } = order;
  return {
    ...rest,
    shipments: order.shipments.map(({ id, ...shipment }) => shipment),
    refunds: order.refunds.map(({ choices, ...refund }) => refund),
    exchanged: order.exchanged.map(({ choices, told, ...exchange }) => exchange),
    requests: requestsIn(order),
    queuedMail: [...mailToShop(order), ...(order.customer ? mailToShopper(order) : [])],
  };
}

/**
 * Rebuilds an idempotency record for each API request that had an id. The fingerprint is null where the order does not
 * hold enough to reconstruct the request's body.
 */
function requestsIn({ refunds, exchange, exchanged, returns, shipments, placedAt }: Order4): unknown[] {
  const bodies: [id: string, body: object | null][] = [
    ...refunds.map(({ id, choices }): [string, object | null] => [id, choices ? refundBody(choices) : null]),
    ...exchanged.map(({ id, choices }): [string, object | null] => [
      id,
      choices ? exchangeBody(choices) : null,
    ]),
    ...returns.map(({ id, reason, items }): [string, object] => [
      id,
      { reason, items: items.map(({ line, quantity, to }) => ({ line, quantity, sku: to?.sku })) },
    ]),
    ...returns.flatMap(({ id, status }): [string, null][] =>
      status === 'received' ? [[`received ${id}`, null]] : [],
    ),
    ...shipments.flatMap(({ id }): [string, null][] => (id ? [[id, null]] : [])),
  ];
  if (exchange)
    bodies.push([exchange.id, { line: exchange.line, quantity: exchange.quantity, sku: exchange.to.sku }]);
  return bodies.map(([id, body]) => ({
    key: requestKeyOf(id),
    fingerprint: body && fingerprintOf(body),
    at: placedAt,
  }));
}

function refundBody(choices: string): object {
  const asked = z
    .union([z.int(), z.tuple([z.array(share), z.boolean(), z.boolean(), z.boolean()])])
    .parse(JSON.parse(choices));
  if (typeof asked === 'number')
    return { amount: asked, lines: [], withShipping: false, withFee: false, restock: false };
  const [lines, withShipping, withFee, restock] = asked;
  return { lines, withShipping, withFee, restock };
}

function exchangeBody(choices: string): object {
  const [line, quantity, sku] = z.tuple([z.int(), z.int(), z.string()]).parse(JSON.parse(choices));
  return { line, quantity, sku };
}

// Format 4 did not record which of an order's e-mails had reached the outbox. So all are queued under their
// old ids, and the outbox skips the ids that it already has.

function mailToShop({ placedBy, payment, returns }: Order4): object[] {
  const shopIsNotified = placedBy === null || payment.kind === 'transfer';
  return [
    ...(shopIsNotified ? [{ id: 'shop', kind: 'new_order' }] : []),
    ...returns
      .filter(({ status }) => status === 'requested')
      .map(({ id }) => ({ id: `return-${idFor(id)}-shop`, kind: 'return_request', returnId: id })),
  ];
}

function mailToShopper(order: Order4): object[] {
  const { token, readyAt, shipments, cancellations, exchanged, returns, refunds } = order;
  return [
    { id: `shopper-${idFor(token)}`, kind: 'confirmation' },
    ...(readyAt === null ? [] : [{ id: `ready-${readyAt}`, kind: 'ready' }]),
    ...shipments.map(({ carrier, trackingNumber }, position) => ({
      id: `shipped-${idFor(carrier + trackingNumber)}${position > 0 ? `-${position}` : ''}`,
      kind: 'shipped',
      position,
    })),
    ...cancellations.map((_, position) => ({ id: `cancelled-${position}`, kind: 'cancelled', position })),
    ...exchanged.flatMap(({ id, told }) =>
      told ? { id: `exchanged-${idFor(id)}`, kind: 'exchanged', text: told } : [],
    ),
    ...returns.map(({ id, status }) => ({
      id: `return-${idFor(id)}-${status}`,
      kind: 'return_step',
      returnId: id,
      status,
    })),
    ...refunds
      .filter(({ promised }) => promised)
      .map(({ id, status }) =>
        status === 'failed'
          ? { id: `refund-failed-${idFor(id)}`, kind: 'refund_failed', refundId: id }
          : { id: `refund-${idFor(id)}`, kind: 'refunded', refundId: id },
      ),
  ];
}
