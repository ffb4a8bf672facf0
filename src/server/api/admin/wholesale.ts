import { Hono } from 'hono';
import { customerSchema } from '../../../domain/customers/customer.schema.ts';
import { revisionSchema } from '../../../domain/wholesale/quote.schema.ts';
import { declineQuote, markPaidByTransfer, reviseQuote } from '../../admin/quotes.ts';
import { readQuoteList } from '../../wholesale/quote-index.ts';
import { readQuote } from '../../wholesale/quotes.ts';
import { body, idIn } from '../http/parse.ts';
import { actOf, type AdminEnv, onBehalfOfBuyer } from './access.ts';

const refusal = revisionSchema.pick({ revision: true, note: true });
const transfer = customerSchema.extend({ revision: revisionSchema.shape.revision });

export const quoteRoutes = new Hono<AdminEnv>()
  .get('/quotes', async (c) => c.json(await readQuoteList(c.env.shop)))
  .get('/quotes/:serial', async (c) => c.json(await readQuote(c.env.shop, idIn(c.req.param('serial')))))
  .put('/quotes/:serial', body(revisionSchema), async (c) => {
    return c.json(await reviseQuote(c.env.shop, idIn(c.req.param('serial')), c.req.valid('json'), actOf(c)));
  })
  .post('/quotes/:serial/decline', body(refusal), async (c) => {
    const { revision, note } = c.req.valid('json');
    return c.json(await declineQuote(c.env.shop, idIn(c.req.param('serial')), revision, note, actOf(c)));
  })
  .post('/quotes/:serial/transfer', body(transfer), async (c) => {
    const { revision, ...customer } = c.req.valid('json');
    return c.json(
      await markPaidByTransfer(
        c.env.shop,
        onBehalfOfBuyer(c),
        idIn(c.req.param('serial')),
        revision,
        customer,
      ),
    );
  });
