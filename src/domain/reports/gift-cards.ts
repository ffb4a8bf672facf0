import { dayOf } from '../dates.ts';
import type { GiftCard, LedgerEntry } from '../gift-cards/gift-card.stored.ts';
import type { Cents } from '../money.ts';
import type { Range } from './report.ts';

/** What the shop owed on gift cards at the start and the end of a period, and each kind of change between them. */
export interface GiftCardFigures {
  owedBefore: Cents;
  sold: Cents;
  /** Issued by staff, given as store credit, or imported. */
  issued: Cents;
  spent: Cents;
  /** Put back on cards by refunds. */
  refunded: Cents;
  /** Adjusted by staff or voided. Negative if that took more than it added. */
  adjusted: Cents;
  owed: Cents;
}

export function giftCardFigures(
  cards: readonly GiftCard[],
  { from, to }: Range,
  timeZone: string,
): GiftCardFigures {
  const figures = { owedBefore: 0, sold: 0, issued: 0, spent: 0, refunded: 0, adjusted: 0, owed: 0 };
  for (const card of cards) {
    for (const { at, kind, amount } of card.ledger) {
      const day = dayOf(at, timeZone);
      if (day > to) continue;
      figures.owed += amount;
      if (day < from) figures.owedBefore += amount;
      else figures[figureFor(kind, card)] += kind === 'spent' ? -amount : amount;
    }
  }
  return figures;
}

function figureFor(kind: LedgerEntry['kind'], { origin }: GiftCard): keyof GiftCardFigures {
  if (kind === 'opened') return origin === 'bought' ? 'sold' : 'issued';
  return kind === 'voided' ? 'adjusted' : kind;
}
