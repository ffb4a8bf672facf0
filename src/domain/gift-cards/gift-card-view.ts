import type { Cents } from '../money.ts';
import { pick } from '../pick.ts';
import type { GiftCard, LedgerEntry } from './gift-card.stored.ts';
import { balanceOf } from './gift-card.ts';

const FIELDS = ['id', 'origin', 'test', 'email', 'from', 'message', 'disabled'] as const;
const ENTRY_FIELDS = ['at', 'by', 'kind', 'amount', 'text'] as const;

/** A gift card as staff see it. */
export interface GiftCardView extends Pick<GiftCard, (typeof FIELDS)[number]> {
  /**
   * Rises with each ledger entry. A request to change the card can include the version that staff saw, and is then
   * refused if the card has changed since.
   */
  version: number;
  last4: string;
  createdAt: number;
  balance: Cents;
  ledger: (Pick<LedgerEntry, (typeof ENTRY_FIELDS)[number]> & { orderSerial: number | null })[];
}

export const ORIGIN_NAMES: Record<GiftCard['origin'], string> = {
  bought: 'Bought',
  issued: 'Issued by staff',
  credit: 'Store credit',
  imported: 'From Shopify',
};

export function viewGiftCard(card: GiftCard): GiftCardView {
  return {
    ...pick(card, FIELDS),
    version: card.ledger.length,
    last4: card.code.last4,
    createdAt: card.ledger[0]?.at ?? 0,
    balance: balanceOf(card),
    ledger: card.ledger.map((entry) => ({
      ...pick(entry, ENTRY_FIELDS),
      orderSerial: entry.order?.serial ?? null,
    })),
  };
}
