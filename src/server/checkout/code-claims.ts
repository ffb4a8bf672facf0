import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { normalizeEmail } from '../../domain/customers/normalize.ts';
import { Refusal } from '../../domain/refusal.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { cancelIfLapsed } from './cancel.ts';

/**
 * Gives a once-a-customer code to this checkout, unless another of that customer's has used it or still may.
 * The claim is a conditional write, so of any number of racing checkouts one gets it.
 */
export async function claimCode(shop: Shop, { id, discount }: Checkout, email: string): Promise<void> {
  if (!discount) return;
  const { code } = discount;
  const doc = claimsOf(email);
  const earlier = (await shop.store.read(doc))?.[code];
  if (earlier === id) return;
  if (earlier) await requireUnused(shop, earlier, code, email);
  await shop.store.update(doc, (claims) => {
    if (![earlier, id].includes(claims?.[code])) inAnotherCheckout(code);
    return { ...claims, [code]: id };
  });
}

export function claimsOf(email: string): ReturnType<typeof documents.codeClaims> {
  return documents.codeClaims(idFor(normalizeEmail(email)));
}

async function requireUnused(shop: Shop, checkoutId: string, code: string, email: string): Promise<void> {
  const checkout = await cancelIfLapsed(shop, checkoutId);
  if (!checkout) return;
  if (!checkout.sold) inAnotherCheckout(code);
  if (checkout.usesCode && normalizeEmail(checkout.customer?.email ?? '') === normalizeEmail(email))
    throw new Refusal(
      'code_refused',
      `${code} is for one order a customer, and you have used it. Remove it to go on.`,
    );
}

function inAnotherCheckout(code: string): never {
  throw new Refusal(
    'code_refused',
    `${code} is for one order a customer, and is in another checkout of yours. Finish that one, try again in a few minutes, or remove the code.`,
  );
}
