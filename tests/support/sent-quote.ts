import { IDS } from './fixture-catalogue.ts';

export const BUSINESS = { companyName: '=1+1', contactPerson: 'Ana Ruiz', email: 'ana@example.com' };
export const TEN_SHOES = [{ productId: IDS.shoe, quantities: { 7: 4, 8: 6 } }];

export const OFFER = {
  revision: 1,
  lines: [],
  terms: { discountPercent: 25, shipping: 1599 },
  note: 'Thank you.',
  shipBy: '2026-04-01',
  expiresOn: '2026-03-09',
  fromShelf: false,
  send: true,
};

/** A quote that staff have sent, and what its buyer needs in order to accept it. */
export async function sendQuote(staff, offer = {}, items = TEN_SHOES) {
  const { number } = (await staff.post('/api/bulk-quote', { businessInfo: BUSINESS, items })).body;
  const serial = number.slice(-4);
  const path = `/api/admin/quotes/${serial}`;
  const { token, revision } = (await staff.call('PUT', path, { ...OFFER, ...offer })).body;
  return { serial, path, acceptance: { key: `${serial}-${token}`, revision } };
}
