import { Hono } from 'hono';
import { z } from 'zod';
import { skuSchema } from '../../../../domain/catalogue/product.schema.ts';
import { customerSchema, profileSchema } from '../../../../domain/customers/customer.schema.ts';
import { cancel } from '../../../../domain/fulfilment/cancel.ts';
import {
  changeNote,
  clearFlags,
  correctCustomer,
  resendConfirmation,
} from '../../../../domain/fulfilment/corrections.ts';
import {
  lineUnitsSchema,
  refundSchema,
  returnSchema,
  returnStepSchema,
  versionSchema as version,
} from '../../../../domain/fulfilment/fulfilment.schema.ts';
import { requestRefund } from '../../../../domain/fulfilment/refunds.ts';
import { newOrderSchema } from '../../../../domain/orders/new-order.schema.ts';
import { viewOrder } from '../../../../domain/orders/order-view.ts';
import { returnTermsOf } from '../../../../domain/orders/receipt.ts';
import { parse } from '../../../../domain/parse.schema.ts';
import { isGiftCardsOnly } from '../../../../domain/pricing/gift-card-line.ts';
import { quotePath } from '../../../../domain/wholesale/quote.ts';
import { settleDifference } from '../../../admin/difference.ts';
import { enterOrder, makePayLink } from '../../../admin/new-order.ts';
import { customerIdOf } from '../../../customers/records.ts';
import { requireRefundSent } from '../../../fulfilment/amend.ts';
import { exchangeLine } from '../../../fulfilment/exchange.ts';
import { advanceReturn, startReturn } from '../../../fulfilment/returns.ts';
import { exportOrders } from '../../../orders/export.ts';
import { readOrderList, readPackingList } from '../../../orders/order-list.ts';
import { readOrder } from '../../../orders/record.ts';
import { newId } from '../../../platform/ids.ts';
import { body, idempotencyKey, digits, parsePathName, query, serialOf, was } from '../../http/parse.ts';
import { spreadsheet } from '../../http/spreadsheet.ts';
import { attributionOf, type AdminEnv, requireOwner } from '../access.ts';
import { amend, safeguardsOf, viewForCaller, versionQuery } from './one-order.ts';

const listQuery = z.object({
  filter: z
    .enum([
      'all',
      'open',
      'overdue',
      'preorder',
      'shipped',
      'returns',
      'attention',
      'imported',
      'imported-unshipped',
    ])
    .default('all'),
  search: z.string().max(200).default(''),
  first: z.enum(['newest', 'oldest']).default('newest'),
  before: digits.optional(),
  after: digits.optional(),
});
const exportQuery = z.object({
  period: z
    .string()
    .regex(/^(\d{4}(-\d\d){0,2})?$/, 'must be like 2026, 2026-03 or 2026-03-02')
    .default(''),
});

/**
 * The body must have the customer's full corrected details, or else `resend`, which sends the confirmation e-mail
 * again. The fields are optional here because the handler checks them.
 */
const correction = customerSchema
  .partial()
  .extend({ was, id: idempotencyKey.optional(), resend: z.literal(true).optional() });

const exchange = lineUnitsSchema.extend({ id: idempotencyKey, sku: skuSchema, version });

export const orderRoutes = new Hono<AdminEnv>()
  .get('/orders', query(listQuery), async (c) => {
    const read = c.var.actor.role === 'packer' ? readPackingList : readOrderList;
    return c.json(await read(c.env.shop, c.req.valid('query')));
  })
  .get('/orders.csv', query(exportQuery), async (c) =>
    spreadsheet(c, await exportOrders(c.env.shop, c.req.valid('query').period)),
  )
  .post('/orders', body(newOrderSchema.extend({ id: idempotencyKey })), async (c) => {
    const { shop } = c.env;
    const entered = c.req.valid('json');
    const made =
      entered.pay === 'link'
        ? await makePayLink(shop, entered, attributionOf(c))
        : await enterOrder(shop, entered, entered.pay, c.var.actor.name);
    const link = 'business' in made ? shop.siteUrl + quotePath(made) : null;
    return c.json({ number: made.number, serial: made.serial, link });
  })
  .get('/orders/:serial', async (c) => c.json(viewForCaller(c, await readOrder(c.env.shop, serialOf(c)))))
  .delete('/orders/:serial/flags', query(versionQuery), async (c) =>
    c.json(viewOrder(await amend(c, clearFlags, c.req.valid('query')))),
  )
  .put('/orders/:serial/customer', body(correction), async (c) => {
    const sent = c.req.valid('json');
    const { resend, email, name, address, was } = sent;
    if (resend) return c.json(viewOrder(await amend(c, resendConfirmation, sent)));
    const { lines, customer } = await readOrder(c.env.shop, serialOf(c));
    const corrected =
      customer && isGiftCardsOnly(lines)
        ? { ...parse(profileSchema, { email, name }), address: customer.address, was }
        : { ...parse(customerSchema, { email, name, address }), was };
    const access = { token: newId(), customerId: customerIdOf(corrected.email) };
    const order = await amend(
      c,
      (current, act) => correctCustomer(current, corrected, access, c.env.shop.settings, act),
      sent,
    );
    return c.json(viewOrder(order));
  })
  .put('/orders/:serial/note', body(z.object({ note: z.string().max(5000), was })), async (c) =>
    c.json(viewForCaller(c, await amend(c, (order, act) => changeNote(order, c.req.valid('json'), act)))),
  )
  .post('/orders/:serial/cancel', body(z.object({ restock: z.boolean(), version })), async (c) => {
    const sent = c.req.valid('json');
    return c.json(viewOrder(await amend(c, (order, act) => cancel(order, sent.restock, act), sent)));
  })
  .post(
    '/orders/:serial/refunds',
    body(refundSchema.safeExtend({ id: idempotencyKey, version })),
    async (c) => {
      const sent = c.req.valid('json');
      const order = await amend(
        c,
        (current, act) =>
          requestRefund(current, sent, returnTermsOf(current, c.env.shop.settings).restockingFeePercent, act),
        sent,
      );
      return c.json(viewOrder(requireRefundSent(order, sent.id)));
    },
  )
  .post('/orders/:serial/exchanges', body(exchange), async (c) => {
    const { version, ...sent } = c.req.valid('json');
    const safeguards = safeguardsOf(c, c.req.valid('json'));
    return c.json(viewOrder(await exchangeLine(c.env.shop, serialOf(c), sent, c.var.actor.name, safeguards)));
  })
  .post(
    '/orders/:serial/difference',
    body(lineUnitsSchema.pick({ line: true }).extend({ version })),
    async (c) =>
      c.json(
        viewOrder(await settleDifference(c.env.shop, serialOf(c), c.req.valid('json'), attributionOf(c))),
      ),
  )
  .post('/orders/:serial/returns', body(returnSchema.extend({ id: idempotencyKey, version })), async (c) => {
    const sent = c.req.valid('json');
    return c.json(
      viewOrder(await startReturn(c.env.shop, serialOf(c), sent, attributionOf(c), safeguardsOf(c, sent))),
    );
  })
  .patch('/orders/:serial/returns/:id', body(returnStepSchema), async (c) => {
    if (c.req.valid('json').refund?.asCredit) requireOwner(c);
    const returnId = parsePathName(c.req.param('id'));
    return c.json(
      viewOrder(
        await advanceReturn(c.env.shop, serialOf(c), returnId, c.req.valid('json'), attributionOf(c)),
      ),
    );
  });
