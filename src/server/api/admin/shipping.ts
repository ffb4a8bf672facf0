import { Hono } from 'hono';
import { z } from 'zod';
import { BATCH_SIZE, MOST_SHIPMENTS } from '../../../domain/fulfilment/batch.ts';
import { shippingSchema } from '../../../domain/fulfilment/fulfilment.schema.ts';
import { markDelivered, markReady, ship } from '../../../domain/fulfilment/shipping.ts';
import { carrierOf } from '../../../domain/fulfilment/tracking-numbers.ts';
import { packingOf } from '../../../domain/staff/packing.ts';
import { lineOfText } from '../../../domain/text.schema.ts';
import { deliverAll, shipAll } from '../../fulfilment/batches.ts';
import { exportLabels } from '../../fulfilment/labels.ts';
import { readOrders } from '../../orders/record.ts';
import { body, changeId, digits, query } from '../http/parse.ts';
import { spreadsheet } from '../http/spreadsheet.ts';
import { actOf, type AdminEnv } from './access.ts';
import { amend, isVisible, shown, was } from './one-order.ts';

const serials = z
  .string()
  .regex(
    new RegExp(`^\\d{1,12}(,\\d{1,12}){0,${BATCH_SIZE - 1}}$`),
    `must be up to ${BATCH_SIZE} serials, with commas between`,
  )
  .transform((list) => list.split(',').map(Number));

const trackingRow = z.object({
  number: lineOfText(200),
  carrier: lineOfText(200).optional(),
  trackingNumber: lineOfText(200),
});

const shipments = z.object({
  shipments: z.array(trackingRow).min(1).max(MOST_SHIPMENTS),
  preview: z.boolean().default(false),
});

export const shippingRoutes = new Hono<AdminEnv>()
  .post(
    '/orders/:serial/ship',
    body(shippingSchema.safeExtend({ id: changeId.optional(), was })),
    async (c) => {
      const { carrier, trackingNumber, ...shipping } = c.req.valid('json');
      const tracking = trackingNumber
        ? { carrier: carrier ?? carrierOf(trackingNumber), trackingNumber }
        : null;
      return c.json(shown(c, await amend(c, (order, act) => ship(order, { ...shipping, tracking }, act))));
    },
  )
  .post('/orders/:serial/ready', async (c) => c.json(shown(c, await amend(c, markReady))))
  .post('/orders/:serial/deliver', query(z.object({ shipment: digits.optional() })), async (c) =>
    c.json(
      shown(c, await amend(c, (order, act) => markDelivered(order, act, c.req.valid('query').shipment))),
    ),
  )
  .get('/slips', query(z.object({ serials })), async (c) => {
    const orders = await readOrders(c.env.shop, c.req.valid('query').serials);
    return c.json(orders.filter((order) => isVisible(c, order)).map(packingOf));
  })
  .get('/labels.csv', query(z.object({ serials: serials.optional() })), async (c) =>
    spreadsheet(c, await exportLabels(c.env.shop, c.req.valid('query').serials)),
  )
  .post('/shipments', body(shipments), async (c) => {
    const { shipments, preview } = c.req.valid('json');
    return c.json(await shipAll(c.env.shop, shipments, actOf(c), preview));
  })
  .post(
    '/deliveries',
    body(z.object({ numbers: z.array(lineOfText(200)).min(1).max(BATCH_SIZE) })),
    async (c) => c.json(await deliverAll(c.env.shop, c.req.valid('json').numbers, actOf(c))),
  );
