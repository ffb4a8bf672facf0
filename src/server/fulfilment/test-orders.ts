import { cancelTestOrder } from '../../domain/fulfilment/cancel.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { withoutTestSpending } from '../../domain/gift-cards/order-entries.ts';
import { hasOpenOrders, isStandingTest } from '../../domain/orders/list/order-index.ts';
import { changeGiftCard, listGiftCards } from '../gift-cards/cards.ts';
import { readOrderPage, readSummaries } from '../orders/order-index.ts';
import { readOrders } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import { stripeMode } from '../platform/config.ts';
import type { Shop } from '../shop.ts';
import { countedSince } from '../stock/history.ts';
import { amendOrder } from './amend.ts';

/**
 * Once the shop has live keys, cancels the orders that were paid in Stripe's test mode, with no e-mail, and puts their
 * units back on sale. Safe to repeat.
 */
export async function retireTestOrders(shop: Shop): Promise<void> {
  if (stripeMode(shop.config) !== 'live') return;
  const pages = (await readSummaries(shop, hasOpenOrders)).filter(({ books }) => books?.counts.test);
  const rows = (await inBatches(pages, ({ page }) => readOrderPage(shop, page))).flat();
  // Test orders that are marked as shipped are restocked only if these index pages show no real card sale. Once
  // the shop has sold for real, a test order's parcel may really have been sent.
  const isJustLive = rows.every(({ test, books }) => test || books?.paidBy !== 'card');

  await inBatches(
    await readOrders(
      shop,
      rows.filter(isStandingTest).map(({ serial }) => serial),
    ),
    async (found) => {
      const shippedAt = found.shipments[0]?.at;
      const skus = isJustLive && shippedAt !== undefined ? found.lines.map(({ sku }) => sku) : [];
      const recounted = await countedSince(shop, skus, shippedAt ?? 0);
      const uncounted = skus.filter((sku) => !recounted.includes(sku));
      await amendOrder(shop, found.serial, (order) => cancelTestOrder(order, uncounted, shop.now()));
    },
    4,
  );
  if (pages.length > 0) await undoTestSpending(shop);
}

/** Once the shop has live keys, gives real gift cards back what test orders took from them. Safe to repeat. */
export async function undoTestSpending(shop: Shop): Promise<void> {
  if (stripeMode(shop.config) !== 'live') return;
  const undo = (card: GiftCard): GiftCard => withoutTestSpending(card, shop.now());
  for (const { id } of (await listGiftCards(shop)).filter((card) => undo(card) !== card))
    await changeGiftCard(shop, id, (card) => card && undo(card));
}
