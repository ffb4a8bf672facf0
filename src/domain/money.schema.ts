import { z } from 'zod';
import { MAX_PRICE, parseDollars, type Cents } from './money.ts';

const NOT_DOLLARS = 'must be an amount in dollars, such as "19.99"';

function toCents(dollars: string | number, context: z.RefinementCtx): Cents {
  const cents = parseDollars(String(dollars));
  if (cents !== null) return cents;
  context.addIssue({ code: 'custom', message: NOT_DOLLARS });
  return z.NEVER;
}

/** An amount in dollars, as text or a number, parsed into cents. For the owner's files in content/. */
export const dollarsSchema = z.union([z.string(), z.number()], NOT_DOLLARS).transform(toCents);

const centsSchema = z.int().nonnegative();

/** A price, charge or discount that staff enter, in cents. */
export const priceSchema = centsSchema.max(MAX_PRICE);

/** An amount in an API request, parsed into cents: text is read as dollars, and a number as cents. */
export const amountSchema = z.union(
  [centsSchema.max(999_999_999), z.string().transform(toCents)],
  'must be dollars as text, such as "19.99", or cents as a whole number',
);
