import { z } from 'zod';
import { parseDollars, type Cents } from './money.ts';

const NOT_DOLLARS = 'must be an amount in dollars, such as "19.99"';

function toCents(dollars: string | number, context: z.RefinementCtx): Cents {
  const cents = parseDollars(String(dollars));
  if (cents !== null) return cents;
  context.addIssue({ code: 'custom', message: NOT_DOLLARS });
  return z.NEVER;
}

/** Dollars as an owner writes them, read into cents. */
export const dollarsSchema = z.union([z.string(), z.number()], NOT_DOLLARS).transform(toCents);

const centsSchema = z.int().nonnegative();

/** What staff may set a price, a charge or a discount to. */
export const priceSchema = centsSchema.max(10_000_000);

/** In a request: dollars as text, or cents as a number. */
export const amountSchema = z.union(
  [centsSchema.max(999_999_999), z.string().transform(toCents)],
  'must be dollars as text, such as "19.99", or cents as a whole number',
);
