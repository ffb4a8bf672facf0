import { DAY } from '../../domain/dates.ts';
import { doChores } from '../platform/chores.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { isAbandoned } from './cancel.ts';

const KEPT_FOR = 30 * DAY;
const LOOKED_FOR_EVERY = 7 * DAY;
const PER_RUN = 300;

/** Removes old checkouts that came to nothing. One that was paid stays: Stripe's later news finds its order by it. */
export async function removeOldCheckouts(shop: Shop, signal: AbortSignal): Promise<void> {
  const now = shop.now();
  const { beganAt = 0, after = null } = (await shop.store.read(documents.checkoutExpiry)) ?? {};
  if (after === null && now - beganAt < LOOKED_FOR_EVERY) return;

  const left = (await idsIn(shop.store, documents.checkout)).filter((id) => id > (after ?? ''));
  let reached = after ?? '';
  const chores = left.slice(0, PER_RUN).map((id) => () => removeIfOld(shop, (reached = id)));
  await doChores('housekeeping.old-checkouts', chores, signal);
  const isThrough = reached >= (left.at(-1) ?? '');
  await shop.store.update(documents.checkoutExpiry, () => ({
    beganAt: after === null ? now : beganAt,
    after: isThrough ? null : reached,
  }));
}

async function removeIfOld(shop: Shop, id: string): Promise<void> {
  const checkout = await shop.store.read(documents.checkout(id));
  if (
    !checkout ||
    checkout.sold ||
    !isAbandoned(checkout, shop.now()) ||
    shop.now() - checkout.openedAt < KEPT_FOR
  )
    return;
  // Whatever still names it would open its next checkout under the same id.
  const forget = <Owner extends { checkoutId: string | null }>(owner: Owner | null): Owner | null =>
    owner?.checkoutId === id ? { ...owner, checkoutId: null } : owner;
  if (checkout.quoteSerial) await shop.store.update(documents.quote(checkout.quoteSerial), forget);
  else await shop.store.update(documents.bag(checkout.browserId), forget);
  await shop.store.delete(documents.checkout(id).key);
}
