import { hash } from 'node:crypto';
import { DAY, dayOf, HOUR } from '../../../src/domain/dates.ts';
import { sourceOf } from '../../../src/domain/traffic/source.ts';
import type { Hit } from '../../../src/domain/traffic/traffic.stored.ts';
import type { PublicProduct } from '../../../src/server/api/public-product.ts';
import { SAMPLE_DOMAIN } from './sample-domain.ts';

const PLACES = [
  { city: 'Bozeman', state: 'MT', postalCode: '59715' },
  { city: 'Portland', state: 'OR', postalCode: '97205' },
  { city: 'Brooklyn', state: 'NY', postalCode: '11211' },
  { city: 'Austin', state: 'TX', postalCode: '78702' },
];

/**
 * The query strings of the links that bring shoppers to the site, commonest first. The empty one is a direct
 * visit.
 */
const ARRIVALS = [
  'utm_source=instagram&utm_medium=story&utm_campaign=sample-drop',
  '',
  'referrer=l.instagram.com',
  'utm_source=tiktok&utm_campaign=sample-fit-check',
  'referrer=www.google.com',
];

/** A pseudo-random number from 0 up to 1, which is always the same for the same `what`. */
const chanceOf = (what: string): number => hash('md5', what, 'buffer').readUInt32BE() / 2 ** 32;
const oneOf = <T>(all: readonly T[], share: number): T | undefined => all[Math.floor(share * all.length)];
const arrivalOf = (who: string): string => oneOf(ARRIVALS, chanceOf(`${who} link`) ** 1.5) ?? '';

export interface Sale {
  at: number;
  arrival: string;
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
    const chance = (what: string): number => chanceOf(`${n} ${what}`);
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
      arrival: arrivalOf(`buyer ${n}`),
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

const VISITS_PER_SALE = 25;
const SHARE_WHO_REACH = { visit: 1, bag: 0.12, checkout: 0.04 };

/**
 * Makes up the traffic statistics: a hit for each step (visit, bag, checkout) reached by each buyer, and by the
 * many visitors on the same day who did not buy.
 */
export function planHits(sales: readonly Sale[], timeZone: string): Hit[] {
  return sales.flatMap(({ at, arrival }, sale) =>
    Array.from({ length: VISITS_PER_SALE }, (_, n) => {
      const who = `visitor ${sale} ${n}`;
      const luck = n === 0 ? 0 : chanceOf(who);
      const source = sourceOf(n === 0 ? arrival : arrivalOf(who));
      const steps = (['visit', 'bag', 'checkout'] as const).filter((step) => luck < SHARE_WHO_REACH[step]);
      return steps.map((step) => ({ id: `${step} ${sale} ${n}`, day: dayOf(at, timeZone), step, source }));
    }).flat(),
  );
}
