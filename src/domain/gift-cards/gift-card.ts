// The rules of one gift card. It never expires, and its balance is the sum of its ledger.
import type { Attribution } from '../history.ts';
import { formatMoney, formatRoundMoney, sum, type Cents } from '../money.ts';
import { describeGiftCard } from '../pricing/amount-due.ts';
import { MAX_GIFT_CARD } from '../pricing/gift-card-line.ts';
import { notAllowed, Refusal } from '../refusal.ts';
import type { GiftCard, GiftCardHold, LedgerEntry } from './gift-card.stored.ts';

/** All that is needed to open a card, apart from its code. */
export interface GiftCardDraft
  extends Pick<GiftCard, 'origin' | 'email'>, Partial<Pick<GiftCard, 'test' | 'from' | 'message'>> {
  opening: Omit<LedgerEntry, 'kind'>;
}

export function newGiftCard(
  id: string,
  { opening, ...draft }: GiftCardDraft,
  code: GiftCard['code'],
): GiftCard {
  return {
    test: false,
    from: '',
    message: '',
    ...draft,
    id,
    version: 0,
    code,
    disabled: false,
    ledger: [{ ...opening, kind: 'opened' }],
    holds: [],
    requests: [],
  };
}

export function balanceOf({ ledger }: Pick<GiftCard, 'ledger'>): Cents {
  return sum(ledger.map(({ amount }) => amount));
}

/** The balance, less the amounts reserved by checkouts other than `checkoutId`. */
function unheldBalance(card: GiftCard, checkoutId?: string): Cents {
  const others = card.holds.filter((hold) => hold.checkoutId !== checkoutId);
  return Math.max(0, balanceOf(card) - sum(others.map(({ amount }) => amount)));
}

export function withEntry(card: GiftCard, entry: LedgerEntry): GiftCard {
  return { ...card, ledger: [...card.ledger, entry] };
}

/**
 * Reserves an amount for a checkout. A checkout's hold never shrinks, because the payment from an earlier press of Pay,
 * which needs the larger amount, may be going through at this moment.
 */
export function withHold(card: GiftCard, hold: GiftCardHold): GiftCard {
  if (card.disabled || unheldBalance(card, hold.checkoutId) < hold.amount)
    throw new Refusal(
      'code_refused',
      `${describeGiftCard(card.code)} is in another checkout. Finish that one, try again in a few minutes, or remove the gift card.`,
    );
  const earlier = card.holds.find(({ checkoutId }) => checkoutId === hold.checkoutId);
  const grown = { ...hold, amount: Math.max(hold.amount, earlier?.amount ?? 0) };
  return { ...card, holds: [...card.holds.filter((each) => each !== earlier), grown] };
}

export function withoutHolds(card: GiftCard, isOver: (hold: GiftCardHold) => boolean): GiftCard {
  return card.holds.some(isOver) ? { ...card, holds: card.holds.filter((hold) => !isOver(hold)) } : card;
}

export function adjust(card: GiftCard, by: Cents, reason: string, act: Attribution): GiftCard {
  if (balanceOf(card) + by < 0) notAllowed(`Only ${formatMoney(balanceOf(card))} is left on this card.`);
  if (unheldBalance(card) + by < 0)
    notAllowed('A shopper is paying with this card just now. Try again in a few minutes.');
  if (by > 0 && balanceOf(card) + by > MAX_GIFT_CARD)
    notAllowed(`A card can hold up to ${formatRoundMoney(MAX_GIFT_CARD)}.`);
  return withAdjustment(card, `Adjusted: ${reason}`, act, by);
}

export function setDisabled(card: GiftCard, disabled: boolean, reason: string, act: Attribution): GiftCard {
  if (card.disabled === disabled) return card;
  return withAdjustment({ ...card, disabled }, `${disabled ? 'Disabled' : 'Enabled'}: ${reason}`, act);
}

export function replaceCode(
  card: GiftCard,
  code: GiftCard['code'],
  email: string,
  act: Attribution,
): GiftCard {
  if (card.disabled) notAllowed('This card is disabled. Enable it before you send a new code.');
  return withAdjustment(
    { ...card, code, email },
    `New code, in place of the one ending in ${card.code.last4}`,
    act,
  );
}

function withAdjustment(card: GiftCard, text: string, act: Attribution, amount: Cents = 0): GiftCard {
  return withEntry(card, { ...act, kind: 'adjusted', amount, text, order: null });
}
