import { ZOE } from './customer.ts';
import { succeeded } from './shopper.ts';

let requests = 0;

export const issueCard = async (staff, amount, more = {}) =>
  succeeded(await staff.post('/api/admin/gift-cards', { id: `gift-card-${++requests}`, amount, ...more }));

export const changeCard = (staff, { id }, change) =>
  staff.call('PATCH', `/api/admin/gift-cards/${id}`, { id: `gift-card-${++requests}`, ...change });

export const enterCode = (shopper, code) => shopper.call('PUT', '/api/bag/code', { code });

export const cardOf = async (staff, { id }) =>
  (await staff.get(`/api/admin/gift-cards?search=${id}`)).rows[0];

export const codeIn = ({ text }) => text.match(/Code: (\S+)/)[1];

/** Pays for the bag: by bank card, unless its gift cards cover it all. */
export async function payForBag(shopper, details = ZOE, card?) {
  const checkout = succeeded(await shopper.checkOut());
  succeeded(await shopper.pressPay(checkout, details));
  if (checkout.clientSecret) await shopper.pay(checkout, { card });
  return succeeded(await shopper.confirm(checkout));
}

/** A new shopper with a product and these cards in their bag. */
export async function withBag(t, productId, cards, options = {}) {
  const shopper = t.shopper();
  succeeded(await shopper.add(productId, options));
  for (const { code } of cards) succeeded(await enterCode(shopper, code));
  return shopper;
}
