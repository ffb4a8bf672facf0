import { MAX_GIFT_CARD } from '../pricing/gift-card-line.ts';

export const IMPORT_LIMITS = {
  /** The most orders, customers or gift cards in one file. */
  recordsPerFile: 100_000,
  /** The most of each in one API request. */
  ordersAtOnce: 250,
  customersAtOnce: 250,
  giftCardsAtOnce: 25,
  /**
   * The most discount codes in one import. All codes are stored in one document, which is read whenever a bag is
   * priced, so it must stay small.
   */
  discounts: 1000,
  linesPerOrder: 500,
  tags: 50,
  giftCardBalance: MAX_GIFT_CARD,
};

/** The most characters in each kind of imported text. */
export const MAX_LENGTHS = { name: 100, line: 300, reference: 100, tag: 60, note: 5000 };

/** How many records an import added or changed, and how many were in the shop already. */
export interface ImportCounts {
  added: number;
  known: number;
}
