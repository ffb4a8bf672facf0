// Stripe knows nothing of what gift cards paid or were refunded. Their ledgers do, and outlive the loss of the main store.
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

/** Records the refunds to gift cards since `since` that their orders lack. Returns a sentence for each, and for each lost order. */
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

/** The shopper heard of the refund when it was made, so no mail is queued. */
function withMissingRefund(order: Order, card: GiftCard, now: number): Order {
  const missing = refundMissingFrom(order, card);
  if (!missing) return order;
  return { ...recordRefund(order, { ...missing, status: 'succeeded' }, now), queuedMail: order.queuedMail };
}
