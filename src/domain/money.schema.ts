import { z } from 'zod';
import { parseDollars } from './money.ts';

const NOT_DOLLARS = 'must be an amount in dollars, such as "19.99"';

/** Dollars as an owner writes them, read into cents. */
export const dollarsSchema = z.union([z.string(), z.number()], NOT_DOLLARS).transform((value, context) => {
  const cents = parseDollars(String(value));
  if (cents !== null) return cents;
  context.addIssue({ code: 'custom', message: NOT_DOLLARS });
  return z.NEVER;
});

export const centsSchema = z.int().nonnegative();
