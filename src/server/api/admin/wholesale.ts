import { Hono } from 'hono';
import { z } from 'zod';
import { customerSchema } from '../../../domain/customers/customer.schema.ts';
import { revisionSchema } from '../../../domain/wholesale/quote.schema.ts';
import { viewQuote, viewQuoteRow } from '../../../domain/wholesale/quote-view.ts';
import { declineQuote, markPaidByTransfer, reviseQuote } from '../../admin/quotes.ts';
import { readQuotePage } from '../../wholesale/quote-index.ts';
import { readQuote } from '../../wholesale/quotes.ts';
import { body, digits, query, serialOf } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const declineSchema = revisionSchema.pick({ revision: true, note: true });
const transfer = customerSchema.extend({
  revision: revisionSchema.shape.revision,
  seenTotal: z.int().nonnegative().optional(),
});

export const quoteRoutes = new Hono<AdminEnv>()
  .get('/quotes', query(z.object({ before: digits.optional() })), async (c) =>
    c.json((await readQuotePage(c.env.shop, c.req.valid('query').before)).map(viewQuoteRow)),
  )
  .get('/quotes/:serial', async (c) => c.json(viewQuote(await readQuote(c.env.shop, serialOf(c)))))
  .put('/quotes/:serial', body(revisionSchema), async (c) =>
    c.json(viewQuote(await reviseQuote(c.env.shop, serialOf(c), c.req.valid('json'), attributionOf(c)))),
  )
  .post('/quotes/:serial/decline', body(declineSchema), async (c) => {
    const { revision, note } = c.req.valid('json');
    return c.json(viewQuote(await declineQuote(c.env.shop, serialOf(c), revision, note, attributionOf(c))));
  })
  .post('/quotes/:serial/transfer', body(transfer), async (c) =>
    c.json(
      viewQuote(await markPaidByTransfer(c.env.shop, serialOf(c), c.req.valid('json'), c.var.actor.name)),
    ),
  );
