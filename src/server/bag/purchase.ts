import { orderLineSchema } from '../../domain/order.schema.ts';
import { priceLines } from '../../domain/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Purchase } from '../checkout/purchase.ts';
import { docs } from '../docs.ts';
import type { Shop } from '../shop.ts';
import { type PricedBag, readBag, requireBuyable } from './bag.ts';

export async function bagPurchase(shop: Shop, browserId: string): Promise<Purchase & { bag: PricedBag }> {
  const [doc, bag] = [docs.bag(browserId), await readBag(shop, browserId)];
  const lines = bag.items.map((item) => orderLineSchema.parse(item));
  return {
    bag,
    checkoutId: bag.checkoutId,
    terms: { lines, totals: priceLines(lines, shop.settings.shipping), wholesale: null },
    requirePayable() {
      if (lines.length === 0) emptyBag();
      requireBuyable(shop, bag, () => true);
    },
    async claim(id) {
      const claimed = await shop.store.update(doc, (stored) =>
        stored?.checkoutId === null ? { ...stored, checkoutId: id, touchedAt: shop.now() } : stored,
      );
      return claimed?.checkoutId ?? null;
    },
    async release(id) {
      await shop.store.update(doc, (stored) =>
        stored?.checkoutId === id ? { ...stored, checkoutId: null } : stored,
      );
    },
  };
}

export function emptyBag(): never {
  throw new Refusal('empty_bag', 'Your bag is empty.');
}
