import { hash } from 'node:crypto';
import { DAY, HOUR } from '../../../src/domain/dates.ts';
import type { PublicProduct } from '../../../src/server/api/public-product.ts';
import { SAMPLE_DOMAIN } from './sample-domain.ts';

const PLACES = [
  { city: 'Bozeman', state: 'MT', postalCode: '59715' },
  { city: 'Portland', state: 'OR', postalCode: '97205' },
  { city: 'Brooklyn', state: 'NY', postalCode: '11211' },
  { city: 'Austin', state: 'TX', postalCode: '78702' },
];

export interface Sale {
  at: number;
  customer: { name: string; email: string; address: { line1: string } & (typeof PLACES)[number] };
  items: { productId: number; sku: string; size: string | null; color: string | null }[];
}

/** Plans the same made-up sales on every run, oldest first, spread over the 30 days before `now`. */
export function planSales(products: readonly PublicProduct[], count: number, now: number): Sale[] {
  const forSale = products
    .filter(({ releaseAt, shipsOn, limitPerCustomer }) => !releaseAt && !shipsOn && !limitPerCustomer)
    .map(({ id, variants }) =>
      variants.filter(({ available }) => available > 0).map((each) => ({ id, ...each })),
    )
    .filter((variants) => variants.length > 0);

  const sales = Array.from({ length: count }, (_, n): Sale | null => {
    const chance = (what: string): number => hash('md5', `${n} ${what}`, 'buffer').readUInt32BE() / 2 ** 32;
    const oneOf = <T>(all: readonly T[], share: number): T | undefined => all[Math.floor(share * all.length)];
    // The random numbers are squared, so that some products are best sellers and recent days have more sales.
    const bought = new Set(
      [0, ...(chance('second') < 0.35 ? [1] : [])].map((line) =>
        oneOf(forSale, chance(`product ${line}`) ** 2),
      ),
    );
    const variants = [...bought].flatMap((all) => oneOf(all ?? [], chance('variant')) ?? []);
    const person = 1 + Math.floor(chance('person') * count * 2);
    const place = PLACES[person % PLACES.length];
    if (!place || variants.length === 0) return null;
    return {
      at: Math.round(now - HOUR - chance('time') ** 1.3 * 30 * DAY),
      customer: {
        name: `Sample Shopper ${person}`,
        email: `shopper${person}@${SAMPLE_DOMAIN}`,
        address: { line1: `${person} Sample Street`, ...place },
      },
      items: variants.map(({ id, sku, size, color }) => ({ productId: id, sku, size, color })),
    };
  });
  return sales.filter((sale) => sale !== null).sort((a, b) => a.at - b.at);
}
