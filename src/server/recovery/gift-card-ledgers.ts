// Recovers gift card activity after a restore. Stripe has no record of what was paid with a gift card or refunded
// to one. Each card's ledger does, and it is copied to the backup store, so it survives the loss of the main store.
import { recordRefund } from '../../domain/fulfilment/refunds.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { refundMissingFrom } from '../../domain/gift-cards/order-entries.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { describeGiftCard } from '../../domain/pricing/amount-due.ts';
import { amendOrder } from '../fulfilment/amend.ts';
import { listGiftCards } from '../gift-cards/cards.ts';
import { stripeMode } from '../platform/config.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

/**
 * Finds the refunds to gift cards since `since` that are missing from their orders, and records them there. Returns
 * a sentence for the owner about each refund, and about each gift card payment whose order cannot be found.
 */
export async function recoverFromLedgers(shop: Shop, since: number): Promise<string[]> {
  const report: string[] = [];
  for (const card of await listGiftCards(shop)) {
    for (const { kind, at, amount, text, order: reference } of card.ledger) {
      if (!reference || at < since || (reference.test && stripeMode(shop.config) === 'live')) continue;
      const order = await readUnlessDamaged(shop.store, documents.order(reference.serial));
      if (order?.payment.id !== reference.paymentId) {
        if (kind === 'spent')
          report.push(
            `${describeGiftCard(card.code)}: ${formatMoney(-amount)} went on an order that may be lost (${text}). If it is, ask the holder what they ordered, or put the amount back.`,
          );
        continue;
      }
      const missing = refundMissingFrom(order, card);
      if (!missing) continue;
      await amendOrder(shop, order.serial, (current) => withMissingRefund(current, card, shop.now()));
      report.push(
        `${order.number}: a refund of ${formatMoney(missing.amount)} to a gift card was missing, and is now recorded.`,
      );
    }
  }
  return report;
}

/**
 * Adds to the order the refund that only the card's ledger has. No e-mail is queued, since the shopper was told of
 * the refund when it was made.
 */
function withMissingRefund(order: Order, card: GiftCard, now: number): Order {
  const missing = refundMissingFrom(order, card);
  if (!missing) return order;
  return { ...recordRefund(order, { ...missing, status: 'succeeded' }, now), queuedMail: order.queuedMail };
}
