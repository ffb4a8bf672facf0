// Makes the changes to gift cards that an order calls for. Safe to repeat.
import {
  orderReferenceOf,
  spentBy,
  withPaymentOf,
  withRepaymentOf,
} from '../../domain/gift-cards/order-entries.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { withoutHolds, type GiftCardDraft, replaceCode } from '../../domain/gift-cards/gift-card.ts';
import { withHistoryEntry } from '../../domain/history.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { isAccepted } from '../../domain/orders/repayments.ts';
import { describeGiftCard } from '../../domain/pricing/amount-due.ts';
import type { GiftCardPayment } from '../../domain/pricing/line.stored.ts';
import { customerIdOf } from '../customers/records.ts';
import { blankGiftCard, changeGiftCard } from '../gift-cards/cards.ts';
import { mailCode } from '../gift-cards/mail.ts';
import { newCode } from '../platform/gift-card-codes.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { writeOrder } from './record.ts';

/**
 * Charges and refunds the gift cards that paid for the order, and creates or voids those that it bought or gave as
 * store credit. The amount that checkout `checkoutId` reserved on a card is released in the same write as the
 * charge. Returns the order, flagged if a card's balance did not cover its part.
 */
export async function settleGiftCards(shop: Shop, found: Order, checkoutId?: string): Promise<Order> {
  let order = found;
  for (const payment of order.totals.giftCards ?? []) {
    const card = await changeGiftCard(
      shop,
      payment.id,
      (stored) =>
        stored &&
        withoutHolds(
          withPaymentOf(stored, found, payment.amount, shop.now()),
          (hold) => hold.checkoutId === checkoutId,
        ),
    );
    const lacking = payment.amount - (card ? spentBy(card, order) : 0);
    if (lacking > 0) order = await flagShortCard(shop, order, payment, lacking);
  }

  const { number, customer, lines, refunds } = order;
  const reference = orderReferenceOf(order);
  for (const [line, { gift, unitPrice }] of lines.entries()) {
    if (!gift) continue;
    const draft: GiftCardDraft = {
      origin: 'bought',
      email: gift.to || (customer?.email ?? ''),
      from: (gift.to && customer?.name) || '',
      message: gift.message,
      opening: {
        at: order.placedAt,
        by: null,
        amount: unitPrice,
        text: `Bought in ${number}`,
        order: reference,
      },
    };
    await openCard(shop, order, `line ${line}`, draft, (card) =>
      withRepaymentOf(card, found, line, shop.now()),
    );
  }
  for (const { id, at, by, amount } of refunds.filter((refund) => refund.asCredit && isAccepted(refund)))
    await openCard(shop, order, `refund ${id}`, {
      origin: 'credit',
      email: customer?.email ?? '',
      opening: { at, by, amount, text: `Store credit from ${number}`, order: { ...reference, refundId: id } },
    });
  return order;
}

/**
 * Creates the gift card for one `part` of an order (a line or a refund), unless it exists. Then applies `change`
 * to the card, and e-mails its code if that has not been done.
 */
async function openCard(
  shop: Shop,
  order: Order,
  part: string,
  draft: GiftCardDraft,
  change = (card: GiftCard): GiftCard => card,
): Promise<void> {
  const { payment, flags } = order;
  const id = idFor(`${payment.id} ${part}`);
  const blank = blankGiftCard(shop, id, { ...draft, test: payment.test });
  // If the order was lost and has been rebuilt, the card's holder has had its code already.
  const isMailed = draft.origin === 'bought' && flags.includes('recovered');
  const fresh = { ...blank, code: { ...blank.code, isMailed } };
  await mailCode(
    shop,
    await changeGiftCard(shop, id, (stored) => change(readdressed(shop, stored ?? fresh, order))),
  );
}

/**
 * If the card was sent to an e-mail address that staff have since corrected on the order, moves the card to the
 * corrected address and replaces its code.
 */
function readdressed(shop: Shop, card: GiftCard, { customer, customerIds }: Order): GiftCard {
  const isGiven = card.from !== '';
  const isMisdirected = !isGiven && customerIds.slice(0, -1).includes(customerIdOf(card.email));
  if (!isMisdirected || !customer || card.disabled) return card;
  const code = newCode(shop.config, card.id, card.code.number + 1);
  return replaceCode(card, code, customer.email, { at: shop.now(), by: null });
}

function flagShortCard(
  shop: Shop,
  { serial }: Order,
  payment: GiftCardPayment,
  lacking: Cents,
): Promise<Order> {
  const text = `${describeGiftCard(payment)} was ${formatMoney(lacking)} short`;
  return writeOrder(shop, serial, (order) =>
    order.history.some((entry) => entry.text === text)
      ? order
      : withHistoryEntry(
          { ...order, flags: [...new Set([...order.flags, 'gift_card_short' as const])] },
          { at: shop.now(), by: null },
          text,
        ),
  );
}
