import { addDays } from '../../domain/dates.ts';
import type { Attribution } from '../../domain/history.ts';
import type { KeyedRequest } from '../../domain/idempotency.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { totalsOf } from '../../domain/wholesale/quote.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { takeQuoteSerial } from '../wholesale/quote-numbers.ts';
import { newQuote } from '../wholesale/request.ts';
import { indexAndMailQuote } from './quotes.ts';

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
  Partial<Pick<Quote, 'settles' | 'taxExempt'>> & { lines: OrderLine[] };

/** A quote that is sent from the start, and whose order is not wholesale. */
export async function sendPayLink(
  shop: Shop,
  request: KeyedRequest,
  { buyer, lines, shipping, note, ...ofDifference }: PayLink,
  act: Attribution,
): Promise<Quote> {
  const terms = { discountPercent: 0, shipping };
  requireChargeable(totalsOf({ lines, terms }));
  const business = { ...NO_BUSINESS, contactPerson: buyer?.name ?? '', email: buyer?.email ?? '' };
  const serial = await takeQuoteSerial(shop, request);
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
  const quote = await shop.store.create(documents.quote(serial), draft);
  await indexAndMailQuote(shop, quote);
  return quote;
}
