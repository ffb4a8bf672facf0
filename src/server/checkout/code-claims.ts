import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { normalizeEmail } from '../../domain/customers/normalize.ts';
import { isUndone } from '../../domain/fulfilment/restock.ts';
import { Refusal } from '../../domain/refusal.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { cancelIfLapsed } from './cancel.ts';

/**
 * Reserves a once-per-customer discount code for this checkout. Refuses if another checkout with the same
 * e-mail address has used the code or is still open. The claim is a conditional write, so only one of several
 * concurrent checkouts gets it.
 */
export async function claimCode(shop: Shop, { id, discount }: Checkout, email: string): Promise<void> {
  if (!discount) return;
  const { code } = discount;
  const doc = codeClaimsDoc(email);
  const earlier = (await shop.store.create(doc, { [code]: id }))[code];
  if (earlier === id) return;
  if (earlier) await requireUnused(shop, earlier, code, email);
  await shop.store.update(doc, (claims) => {
    if (![earlier, id].includes(claims?.[code])) refuseCodeInAnotherCheckout(code);
    return { ...claims, [code]: id };
  });
}

/**
 * The document that maps each code that this customer has claimed to the id of the checkout that claimed it.
 */
function codeClaimsDoc(email: string): ReturnType<typeof documents.codeClaims> {
  return documents.codeClaims(idFor(normalizeEmail(email)));
}

async function requireUnused(shop: Shop, checkoutId: string, code: string, email: string): Promise<void> {
  const checkout = await cancelIfLapsed(shop, checkoutId);
  if (!checkout) return;
  if (!checkout.sold) refuseCodeInAnotherCheckout(code);
  if (!checkout.usesCode || normalizeEmail(checkout.customer?.email ?? '') !== normalizeEmail(email)) return;
  const order = await shop.store.read(documents.order(checkout.sold.orderSerial));
  if (!order || !isUndone(order))
    throw new Refusal(
      'code_refused',
      `${code} is for one order a customer, and you have used it. Remove it to go on.`,
    );
}

function refuseCodeInAnotherCheckout(code: string): never {
  throw new Refusal(
    'code_refused',
    `${code} is for one order a customer, and is in another checkout of yours. Finish that one, try again in a few minutes, or remove the code.`,
  );
}
