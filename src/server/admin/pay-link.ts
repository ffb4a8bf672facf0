import { addDays } from '../../domain/dates.ts';
import type { Attribution } from '../../domain/history.ts';
import type { KeyedRequest } from '../../domain/idempotency.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { totalsOf } from '../../domain/wholesale/quote.ts';
import type { Shop } from '../shop.ts';
import { createQuote } from '../wholesale/create-quote.ts';

const LINK_VALID_DAYS = 7;

/** Blank values for the quote fields that only a wholesale buyer fills in. */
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

/**
 * Creates a pay link, and e-mails it if there is a buyer. A pay link is stored as a quote that starts in the
 * `sent` status and becomes a retail order when paid.
 */
export async function sendPayLink(
  shop: Shop,
  request: KeyedRequest,
  { buyer, lines, shipping, note, ...optionalFields }: PayLink,
  act: Attribution,
): Promise<Quote> {
  const terms = { discountPercent: 0, shipping };
  requireChargeable(totalsOf({ lines, terms }));
  const business = { ...NO_BUSINESS, contactPerson: buyer?.name ?? '', email: buyer?.email ?? '' };
  const expiresOn = addDays(shop.today(), LINK_VALID_DAYS);
  return createQuote(shop, request, {
    business,
    lines,
    terms,
    ...optionalFields,
    status: 'sent',
    isRetail: true,
    fromShelf: true,
    note,
    expiresOn,
    shipBy: expiresOn,
    history: [{ ...act, text: 'Pay link made' }],
  });
}
