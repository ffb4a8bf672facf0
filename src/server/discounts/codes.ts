import { momentOf } from '../../domain/dates.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { invalid, notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { timesUsed } from '../../domain/stock/code-uses.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';

export async function findCode(shop: Shop, code: string | null | undefined): Promise<Discount | null> {
  return (code && (await shop.store.read(documents.discounts))?.find((each) => each.code === code)) || null;
}

/** Newest first. */
export async function listCodes(shop: Shop): Promise<(Discount & { used: number })[]> {
  const [discounts, stock] = await Promise.all([shop.store.read(documents.discounts), readStock(shop)]);
  return (discounts ?? []).map((discount) => ({ ...discount, used: timesUsed(stock, discount) })).reverse();
}

/** A code's terms never change and its name is never reused, since its uses are counted under that name. */
export async function createCode(shop: Shop, discount: Discount): Promise<void> {
  const { endsAt } = discount;
  if (endsAt && momentOf(endsAt, shop.settings.timeZone) <= shop.now())
    throw invalid([['endsAt', 'is in the past']]);
  const used = timesUsed(await readStock(shop), discount);

  await shop.store.update(documents.discounts, (stored) => {
    const known = stored?.find(({ code }) => code === discount.code);
    if (!known) return [...(stored ?? []), discount];
    // The same code, still unused, is only a request that was sent again.
    if (used === 0 && isSame(known, discount)) return stored;
    return notAllowed(
      `There is already a code ${known.code}, and a name is never used twice. Please choose another.`,
    );
  });
}

export async function switchCode(shop: Shop, code: string, active: boolean): Promise<void> {
  await shop.store.update(documents.discounts, (stored) => {
    if (!stored?.some((each) => each.code === code)) throw new Refusal('not_found', 'There is no such code.');
    return stored.map((each) => (each.code === code ? { ...each, active } : each));
  });
}
