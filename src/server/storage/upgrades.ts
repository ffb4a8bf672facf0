// Each step says for itself what the older format looked like, and passes on whatever it does not mention.
// Once released, a step never changes.
import { z } from 'zod';

const stockFormat1 = z.looseObject({
  shelf: z.record(z.string(), z.int()),
  holds: z.array(z.looseObject({ units: z.array(z.looseObject({ sku: z.string() })) })),
  sales: z.array(z.unknown()),
});

/** Format 1 counted a discount code's uses on the shelf, under the SKU "code.NAME". */
export function stockTo2(older: unknown): unknown {
  const { shelf, holds, sales, ...rest } = stockFormat1.parse(older);
  const codeIn = (sku: string): string | undefined => /^code\.([A-Z0-9][A-Z0-9-]{1,29})$/.exec(sku)?.[1];
  const counts = Object.entries(shelf);
  return {
    ...rest,
    shelf: Object.fromEntries(counts.filter(([sku]) => !codeIn(sku))),
    usesLeft: Object.fromEntries(
      counts.filter(([sku]) => codeIn(sku)).map(([sku, left]) => [codeIn(sku), left]),
    ),
    holds: holds.map(({ units, ...hold }) => ({
      ...hold,
      units: units.filter(({ sku }) => !codeIn(sku)),
      code: units.map(({ sku }) => codeIn(sku)).find(Boolean) ?? null,
    })),
    soldHolds: sales,
  };
}

const checkoutFormat1 = z.looseObject({ closed: z.boolean(), sale: z.unknown() });

export function checkoutTo2(older: unknown): unknown {
  const { closed, sale, ...rest } = checkoutFormat1.parse(older);
  return { ...rest, cancelled: closed, sold: sale };
}

const quoteNumbersFormat1 = z.array(z.looseObject({ summary: z.unknown() }));

/** Format 1 was also the admin's list of quotes, which is now derived, in pages. */
export function quoteNumbersTo2(older: unknown): unknown {
  return quoteNumbersFormat1.parse(older).map(({ summary, ...number }) => number);
}
