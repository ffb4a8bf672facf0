import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { EMPTY_VIEW, type BagView } from '../../domain/bag/bag.ts';
import { optionSchema, skuSchema } from '../../domain/catalogue/product.schema.ts';
import { codeSchema } from '../../domain/discounts/discount.schema.ts';
import { toDecimal } from '../../domain/money.ts';
import { lineTotal, unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { CodeOutcome } from '../../protocol.ts';
import { addItem, clearBag, noSuchLine, readBag, refuseEmptyBag, setQuantity } from '../bag/bag.ts';
import { applyCode, removeCode } from '../bag/code.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { findStocked } from '../stock/storefront.ts';
import { asKnownBrowser, rememberBagCount } from './http/browser.ts';
import { clientOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { newBag, publicForm } from './http/guards.ts';
import { body, idempotencyKey, idIn } from './http/parse.ts';
import { countAgainstLimit } from './http/rate-limits.ts';
import { publicProduct } from './public-product.ts';

const quantity = z.int().max(9999);

const newItem = z.object({
  id: idempotencyKey.optional(),
  productId: z.int().positive(),
  quantity: quantity.min(1).default(1),
  sku: skuSchema.optional(),
  size: optionSchema,
  color: optionSchema,
});

/** The bag as every change answers it, with the badge's cookie kept in step. */
function bagAnswer(c: Context<ApiEnv>, { items, withdrawn, code }: BagView): BagView {
  rememberBagCount(c, unitCount(items));
  return { items, withdrawn, code };
}

async function followCodeLink(c: Context<ApiEnv>): Promise<void> {
  const { shop } = c.env;
  await countAgainstLimit(shop, { name: 'code links', times: 100, minutes: 10 }, clientOf(c));
  const code = c.req.param('code')?.trim().toUpperCase() ?? '';
  await asKnownBrowser(c, (browserId) => applyCode(shop, browserId, code, { mayWait: true }));
}

function pathOnThisSite(given = '/'): string {
  const base = 'https://shop.invalid';
  const url = URL.parse(given, base);
  return url?.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}

export const bagRoutes = new Hono<ApiEnv>()
  .get('/bag', async (c) => {
    const { browserId } = c.var;
    return c.json(bagAnswer(c, browserId ? await readBag(c.env.shop, browserId) : EMPTY_VIEW));
  })
  .put('/bag/code', body(z.object({ code: codeSchema })), publicForm, async (c) => {
    return c.json(
      bagAnswer(
        c,
        await applyCode(c.env.shop, c.var.browserId ?? refuseEmptyBag(), c.req.valid('json').code),
      ),
    );
  })
  // Where /discount/CODE leads. It ends on a page whatever happens, since a person has followed a link.
  .get('/discount/:code', async (c) => {
    const outcome = await followCodeLink(c).then(
      (): CodeOutcome => 'added',
      (error: unknown): CodeOutcome => {
        if (!(error instanceof Refusal)) throw error;
        return error.code === 'code_refused' ? 'refused' : 'failed';
      },
    );
    return c.redirect(`${pathOnThisSite(c.req.query('redirect'))}#code-${outcome}`);
  })
  .delete('/bag/code', async (c) =>
    c.json(bagAnswer(c, await removeCode(c.env.shop, c.var.browserId ?? refuseEmptyBag()))),
  )
  .get('/cart', async (c) => {
    const { browserId } = c.var;
    if (!browserId) return c.json([]);
    const bag = await readBag(c.env.shop, browserId);
    const items = bagAnswer(c, bag).items.map((item) => {
      const { id, productId, sku, quantity, size, color } = item;
      const product = publicProduct(findStocked(bag.storefront, productId) ?? noSuchProduct());
      const totalPrice = toDecimal(lineTotal(item));
      return { id, productId, sku, quantity, size, color, sessionId: browserId, product, totalPrice };
    });
    return c.json(items);
  })
  .post('/cart', body(newItem), newBag, async (c) => {
    const bag = await asKnownBrowser(c, (browserId) => addItem(c.env.shop, browserId, c.req.valid('json')));
    return c.json(bagAnswer(c, bag));
  })
  .patch('/cart/:id', body(z.object({ quantity: quantity.min(0) })), async (c) => {
    const browserId = c.var.browserId ?? noSuchLine();
    const id = idIn(c.req.param('id'));
    return c.json(bagAnswer(c, await setQuantity(c.env.shop, browserId, id, c.req.valid('json').quantity)));
  })
  .delete('/cart/:id', async (c) => {
    const browserId = c.var.browserId ?? noSuchLine();
    const id = idIn(c.req.param('id'));
    return c.json(bagAnswer(c, await setQuantity(c.env.shop, browserId, id, 0)));
  })
  .delete('/cart', async (c) => {
    const { browserId } = c.var;
    return c.json(bagAnswer(c, browserId ? await clearBag(c.env.shop, browserId) : EMPTY_VIEW));
  });
