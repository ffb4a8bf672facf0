import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { EMPTY_VIEW, type BagView } from '../../domain/bag/bag.ts';
import { optionSchema, skuSchema } from '../../domain/catalogue/product.schema.ts';
import { codeSchema } from '../../domain/discounts/discount.schema.ts';
import { giftToBuySchema } from '../../domain/gift-cards/gift-card.schema.ts';
import { toDecimal } from '../../domain/money.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { lineTotal, unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal, invalid } from '../../domain/refusal.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import { CODE_OUTCOME_PREFIX, type CodeOutcome } from '../../protocol.ts';
import { addItem, clearBag, noSuchLine, setQuantity, type AddOptions } from '../bag/bag.ts';
import { refuseEmptyBag } from '../bag/checks.ts';
import { applyCode, removeCode } from '../bag/code.ts';
import { addGiftToBuy, removeGiftCard } from '../bag/gift-cards.ts';
import { readBag } from '../bag/priced-bag.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { findStocked } from '../stock/storefront.ts';
import { withBrowserCookie, rememberBagCount } from './http/browser.ts';
import { clientKeyOf } from './http/client.ts';
import { renewPass } from './http/early-access.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { arrival, body, idempotencyKey, parsePathId, query } from './http/parse.ts';
import { countAgainstLimit, countAlongside } from './http/rate-limits.ts';
import { publicProduct } from './public-product.ts';

/**
 * The rate limit on creating bags, per network address. It is needed because each bag is stored for a month.
 */
const NEW_BAGS = { name: 'new bags', times: 100, minutes: 10 };

const quantity = z.int().max(9999);

const newItem = z.object({
  id: idempotencyKey.optional(),
  productId: z.int().positive().optional(),
  /** A gift card to buy, in place of a product. */
  giftCard: giftToBuySchema.optional(),
  quantity: quantity.min(1).default(1),
  sku: skuSchema.optional(),
  size: optionSchema,
  color: optionSchema,
  arrival,
});

/** A gift card's code may be typed with spaces between its groups. */
const typedCode = z
  .string()
  .overwrite((code) => code.trim().replace(/\s+/g, '-'))
  .pipe(codeSchema);

/** Returns the bag's public fields for a response, and updates the cookie that holds the bag's item count. */
function bagResponse(c: Context<ApiEnv>, { items, withdrawn, code, giftCards }: BagView): BagView {
  rememberBagCount(c, unitCount(items));
  return { items, withdrawn, code, giftCards };
}

async function applyCodeFromLink(c: Context<ApiEnv>): Promise<CodeOutcome> {
  const { shop } = c.env;
  await countAgainstLimit(shop, { name: 'code links', times: 100, minutes: 10 }, clientKeyOf(c));
  const code = c.req.param('code')?.trim().toUpperCase() ?? '';
  const bag = await withBrowserCookie(c, (browserId) => applyCode(shop, browserId, code, { mayWait: true }));
  return bag.isGiftCard ? 'gift-card' : 'added';
}

/** The given path and query if they stay on this site, or else "/". This prevents an open redirect. */
function pathOnThisSite(given = '/'): string {
  const base = 'https://shop.invalid';
  const url = URL.parse(given, base);
  return url?.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}

export const bagRoutes = new Hono<ApiEnv>()
  .get('/bag', query(z.object({ pass: z.string().max(2500).optional() })), async (c) => {
    const { shop } = c.env;
    const priced = c.var.browserId ? await readBag(shop, c.var.browserId) : null;
    const bag = bagResponse(c, priced ?? EMPTY_VIEW);
    const isHeld = Boolean(priced?.checkoutId && holdOf(priced.storefront.stock, priced.checkoutId));
    // The bag panel in the browser needs Stripe's publishable key to show the Apple Pay and Google Pay buttons.
    const publishableKey = bag.items.length > 0 ? shop.config.stripe?.publishableKey : undefined;
    const asked = c.req.valid('query').pass;
    const pass = asked === undefined ? undefined : await renewPass(c, asked);
    return c.json({ ...bag, isHeld, publishableKey, pass });
  })
  .put('/bag/code', body(z.object({ code: typedCode })), guardPublicForm, async (c) => {
    const apply = (browserId: string): Promise<BagView> =>
      applyCode(c.env.shop, browserId, c.req.valid('json').code);
    // A browser with no bag may enter a gift card, to see its balance.
    return c.json(
      bagResponse(c, await (c.var.browserId ? apply(c.var.browserId) : withBrowserCookie(c, apply))),
    );
  })
  // Shareable /discount/CODE links arrive here. A person has clicked a link, so even a refusal redirects to a
  // page, with the outcome in the URL's fragment.
  .get('/discount/:code', async (c) => {
    const outcome = await applyCodeFromLink(c).catch((error: unknown): CodeOutcome => {
      if (!(error instanceof Refusal)) throw error;
      return error.code === 'code_refused' ? 'refused' : 'failed';
    });
    return c.redirect(pathOnThisSite(c.req.query('redirect')) + CODE_OUTCOME_PREFIX + outcome);
  })
  .delete('/bag/code', query(z.object({ giftCard: z.string().max(100).optional() })), async (c) => {
    const { shop } = c.env;
    const { giftCard } = c.req.valid('query');
    const browserId = c.var.browserId ?? refuseEmptyBag();
    return c.json(
      bagResponse(
        c,
        await (giftCard ? removeGiftCard(shop, browserId, giftCard) : removeCode(shop, browserId)),
      ),
    );
  })
  .get('/cart', async (c) => {
    const { browserId } = c.var;
    if (!browserId) return c.json([]);
    const bag = await readBag(c.env.shop, browserId);
    const items = bagResponse(c, bag)
      .items.filter(isGoods)
      .map((item) => {
        const { id, productId, sku, quantity, size, color } = item;
        const product = publicProduct(findStocked(bag.storefront, productId) ?? noSuchProduct());
        const totalPrice = toDecimal(lineTotal(item));
        return { id, productId, sku, quantity, size, color, sessionId: browserId, product, totalPrice };
      });
    return c.json(items);
  })
  .post('/cart', body(newItem), async (c) => {
    const { productId, giftCard, arrival: link, ...item } = c.req.valid('json');
    const adding: AddOptions = {
      isNewBrowser: !c.var.browserId,
      limitNewBags: (create, undo) => countAlongside(c.env.shop, NEW_BAGS, clientKeyOf(c), create, undo),
      arrival: link,
    };
    const bag = await withBrowserCookie(c, (browserId) => {
      if (giftCard) return addGiftToBuy(c.env.shop, browserId, { id: item.id, giftCard }, adding);
      if (!productId) throw invalid([['productId', 'is required']]);
      return addItem(c.env.shop, browserId, { ...item, productId }, adding);
    });
    return c.json(bagResponse(c, bag));
  })
  .patch('/cart/:id', body(z.object({ quantity: quantity.min(0) })), async (c) => {
    const browserId = c.var.browserId ?? noSuchLine();
    const id = parsePathId(c.req.param('id'));
    return c.json(bagResponse(c, await setQuantity(c.env.shop, browserId, id, c.req.valid('json').quantity)));
  })
  .delete('/cart/:id', async (c) => {
    const browserId = c.var.browserId ?? noSuchLine();
    const id = parsePathId(c.req.param('id'));
    return c.json(bagResponse(c, await setQuantity(c.env.shop, browserId, id, 0)));
  })
  .delete('/cart', async (c) => {
    const { browserId } = c.var;
    return c.json(bagResponse(c, browserId ? await clearBag(c.env.shop, browserId) : EMPTY_VIEW));
  });
