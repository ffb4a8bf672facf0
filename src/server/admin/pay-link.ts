import { addDays } from '../../domain/dates.ts';
import type { Act } from '../../domain/history.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { notAllowed } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { totalsOf } from '../../domain/wholesale/quote.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { serialFor } from '../wholesale/quote-numbers.ts';
import { newQuote } from '../wholesale/request.ts';
import { announceQuote } from './quotes.ts';

const LINK_DAYS = 7;

const NO_BUSINESS = {
  companyName: '',
  phone: '',
  industry: '',
  shippingAddress: '',
  neededByDate: '',
  specialInstructions: '',
};

type PayLink = Pick<NewOrder, 'buyer' | 'shipping' | 'note'> &
  Partial<Pick<Quote, 'settles' | 'taxExempt'>> & { id: string; lines: OrderLine[] };

/** A quote that is sent from the start, and whose order is not wholesale. The same `id` again is the same link. */
export async function sendPayLink(
  shop: Shop,
  { id, buyer, lines, shipping, note, ...ofDifference }: PayLink,
  act: Act,
): Promise<Quote> {
  const terms = { discountPercent: 0, shipping };
  requireChargeable(totalsOf({ lines, terms }));
  const business = { ...NO_BUSINESS, contactPerson: buyer?.name ?? '', email: buyer?.email ?? '' };
  const serial = await serialFor(shop, { id, requestedAt: act.at, business, lines });
  const expiresOn = addDays(shop.today(), LINK_DAYS);
  const draft: Quote = {
    ...newQuote(shop, serial, { requestedAt: act.at, business, lines, terms }),
    ...ofDifference,
    status: 'sent',
    isRetail: true,
    fromShelf: true,
    note,
    expiresOn,
    shipBy: expiresOn,
    history: [{ ...act, text: 'Pay link made' }],
  };
  const quote = await shop.store.update(documents.quote(serial), (stored) => stored ?? draft);
  if (!isSame([quote.lines, quote.terms, quote.business, quote.note], [lines, terms, business, note]))
    notAllowed(`This link was already made, as it first was. It is ${quote.number}, under Quotes.`);
  await announceQuote(shop, quote);
  return quote;
}
