import { percentOf } from '../proportions.ts';
import type { Cents } from '../money.ts';
import type { Totals } from '../pricing/line.stored.ts';
import { addUp, subtotalOf, unitCount, type PricedLine } from '../pricing/pricing.ts';
import type { Settings } from '../settings.schema.ts';

export type BulkRules = NonNullable<Settings['bulk']>;
type Tier = BulkRules['tiers'][number];

export const INDUSTRIES = ['corporate', 'retail', 'nonprofit', 'event', 'education', 'other'] as const;
export const MAX_UNITS_PER_SIZE = 10_000;

export interface BulkTerms {
  discountPercent: number;
  shipping: Cents;
}

function tierFor(units: number, { tiers }: BulkRules): Tier | undefined {
  return tiers.findLast(({ from }) => units >= from);
}

export function nextTier(units: number, { tiers }: BulkRules): Tier | undefined {
  return tiers.find(({ from }) => units < from);
}

/**
 * The discount and shipping that a newly requested quote gets from the shop's quantity tiers. Staff may change
 * both.
 */
export function listTerms(lines: readonly PricedLine[], rules: BulkRules): BulkTerms {
  const tier = tierFor(unitCount(lines), rules);
  return {
    discountPercent: tier?.percentOff ?? 0,
    shipping: lines.length === 0 || tier?.freeShipping ? 0 : rules.shipping,
  };
}

/**
 * The totals of a wholesale order. The bulk order page, the stored quote, the quote's e-mails and the charge
 * all use this. The discount is rounded once, half up.
 */
export function priceBulk(lines: readonly PricedLine[], { discountPercent, shipping }: BulkTerms): Totals {
  const subtotal = subtotalOf(lines);
  const discount = percentOf(subtotal, discountPercent);
  return addUp({ subtotal, discount, shipping });
}

/** Splits `units` evenly among a number of sizes. Any remainder goes to the first sizes, one unit each. */
export function spreadUnits(units: number, sizes: number): number[] {
  return Array.from(
    { length: sizes },
    (_, index) => Math.floor(units / sizes) + (index < units % sizes ? 1 : 0),
  );
}

export function minimumMessage({ minimum }: BulkRules): string {
  return `Bulk orders require a minimum of ${minimum} items.`;
}
