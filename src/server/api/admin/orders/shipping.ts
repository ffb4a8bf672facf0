import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { BATCH_SIZE, MAX_SHIPMENTS } from '../../../../domain/fulfilment/batch.ts';
import { shippingSchema, versionSchema } from '../../../../domain/fulfilment/fulfilment.schema.ts';
import type { Printed } from '../../../../domain/fulfilment/printed.stored.ts';
import {
  correctTracking,
  hasShipmentLike,
  markDelivered,
  markReady,
  ship,
} from '../../../../domain/fulfilment/shipping.ts';
import { carrierOf } from '../../../../domain/fulfilment/tracking-numbers.ts';
import { undoShipment } from '../../../../domain/fulfilment/undo-shipment.ts';
import { packingOf } from '../../../../domain/staff/packing.ts';
import { lineOfText } from '../../../../domain/text.schema.ts';
import { deliverAll, shipAll } from '../../../fulfilment/batches.ts';
import { exportLabels } from '../../../fulfilment/labels.ts';
import { readPrinted, recordPrinted, requireAsPrinted } from '../../../fulfilment/printed.ts';
import { readOrder, readOrders } from '../../../orders/record.ts';
import { countedSince } from '../../../stock/history.ts';
import { body, digits, idempotencyKey, query, serialOf, was } from '../../http/parse.ts';
import { spreadsheet } from '../../http/spreadsheet.ts';
import { attributionOf, type AdminEnv } from '../access.ts';
import { amend, isVisible, viewForCaller, versionQuery } from './one-order.ts';
import type { Attribution } from '../../../../domain/history.ts';
import type { Order } from '../../../../domain/orders/order.stored.ts';

const serials = z
  .string()
  .regex(
    new RegExp(`^\\d{1,12}(,\\d{1,12}){0,${BATCH_SIZE - 1}}$`),
    `must be up to ${BATCH_SIZE} serials, with commas between`,
  )
  .transform((list) => list.split(',').map(Number));

const trackingRow = z.object({
  number: lineOfText(200).default(''),
  email: lineOfText(254).optional(),
  carrier: lineOfText(200).optional(),
  trackingNumber: lineOfText(200),
});

const shipments = z.object({
  shipments: z.array(trackingRow).min(1).max(MAX_SHIPMENTS),
  preview: z.boolean().default(false),
});

const shipping = shippingSchema.safeExtend({ id: idempotencyKey.optional(), version: versionSchema, was });

type SentShipping = z.output<typeof shipping>;

/** Adds a shipment to the order or, if `shipment` gives the index of an existing one, corrects its tracking. */
function shipOrCorrect(order: Order, sent: SentShipping, printed: Printed, act: Attribution): Order {
  const { id, carrier, trackingNumber, shipment, lines, was } = sent;
  const tracking = trackingNumber ? { carrier: carrierOf(trackingNumber, carrier), trackingNumber } : null;
  if (shipment !== undefined && tracking) return correctTracking(order, shipment, { tracking, was }, act);
  // Without an idempotency key, a request that matches an existing shipment is treated as a repeat.
  if (id === undefined && hasShipmentLike(order, { tracking, lines })) return order;
  const shipped = ship(order, { tracking, lines, was }, act);
  if (!sent.anyway) requireAsPrinted(order, printed, 'Check the parcel against it before you ship.');
  return shipped;
}

async function undo(c: Context<AdminEnv>, position: number, sent: SentShipping): Promise<Order> {
  const { lines = [], at = 0 } = (await readOrder(c.env.shop, serialOf(c))).shipments[position] ?? {};
  const recounted = await countedSince(
    c.env.shop,
    lines.map(({ sku }) => sku),
    at,
  );
  return amend(c, (order, act) => undoShipment(order, position, recounted, act), sent);
}

export const shippingRoutes = new Hono<AdminEnv>()
  .post('/orders/:serial/ship', body(shipping), async (c) => {
    const sent = c.req.valid('json');
    if (sent.undo) return c.json(viewForCaller(c, await undo(c, sent.shipment ?? 0, sent)));
    const printed = await readPrinted(c.env.shop);
    return c.json(
      viewForCaller(c, await amend(c, (order, act) => shipOrCorrect(order, sent, printed, act), sent)),
    );
  })
  .post('/orders/:serial/ready', query(versionQuery), async (c) =>
    c.json(viewForCaller(c, await amend(c, markReady, c.req.valid('query')))),
  )
  .post('/orders/:serial/deliver', query(versionQuery.extend({ shipment: digits.optional() })), async (c) => {
    const sent = c.req.valid('query');
    return c.json(
      viewForCaller(c, await amend(c, (order, act) => markDelivered(order, act, sent.shipment), sent)),
    );
  })
  .get('/slips', query(z.object({ serials })), async (c) => {
    const orders = await readOrders(c.env.shop, c.req.valid('query').serials);
    await recordPrinted(c.env.shop, 'slip', orders);
    return c.json(orders.filter((order) => isVisible(c, order)).map(packingOf));
  })
  .get('/labels.csv', query(z.object({ serials: serials.optional() })), async (c) =>
    spreadsheet(c, await exportLabels(c.env.shop, c.req.valid('query').serials)),
  )
  .post('/shipments', body(shipments), async (c) => {
    const { shipments, preview } = c.req.valid('json');
    return c.json(await shipAll(c.env.shop, shipments, attributionOf(c), preview));
  })
  .post(
    '/deliveries',
    body(z.object({ numbers: z.array(lineOfText(200)).min(1).max(BATCH_SIZE) })),
    async (c) => c.json(await deliverAll(c.env.shop, c.req.valid('json').numbers, attributionOf(c))),
  );
