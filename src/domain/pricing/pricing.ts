import type { DiscountTerms } from '../discounts/discount.ts';
import { type Cents, formatMoney, percentOf, sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.schema.ts';
import type { Totals } from './line.stored.ts';

export type ShippingRates = Pick<Settings['shipping'], 'flatRate' | 'freeOver'>;

export interface PricedLine {
  unitPrice: Cents;
  quantity: number;
}

export function lineTotal({ unitPrice, quantity }: PricedLine): Cents {
  return unitPrice * quantity;
}

export function subtotalOf(lines: readonly PricedLine[]): Cents {
  return sum(lines.map(lineTotal));
}

export function unitCount(lines: readonly { quantity: number }[]): number {
  return sum(lines.map(({ quantity }) => quantity));
}

/** How much more must be in the bag. Shipping is free over the threshold, not at it. */
export function toFreeShipping(subtotal: Cents, { freeOver }: ShippingRates): Cents {
  return Math.max(0, freeOver + 1 - subtotal);
}

/** What a bag costs. The bag panel, the checkout and the charge all come from here. */
export function priceLines(
  lines: readonly PricedLine[],
  rates: ShippingRates,
  code: DiscountTerms | null = null,
): Totals {
  const subtotal = subtotalOf(lines);
  const gives = code && subtotal >= code.minimum ? code.gives : null;
  const shipsFree = lines.length === 0 || toFreeShipping(subtotal, rates) === 0 || gives?.kind === 'shipping';
  const shipping = shipsFree ? 0 : rates.flatRate;
  // A card cannot be charged nothing, so the most generous code still leaves Stripe's minimum.
  const discount = Math.max(
    0,
    Math.min(amountOff(gives, subtotal), subtotal, subtotal + shipping - CHARGE_LIMITS.min),
  );
  return addUp({ subtotal, discount, shipping });
}

function amountOff(gives: DiscountTerms['gives'] | null, subtotal: Cents): Cents {
  if (gives?.kind === 'percent') return percentOf(subtotal, gives.percent);
  return gives?.kind === 'amount' ? gives.amount : 0;
}

export interface Tax {
  onGoods: Cents;
  onShipping: Cents;
}

const NO_TAX: Tax = { onGoods: 0, onShipping: 0 };

/** Given earlier totals, it replaces any tax that they had. */
export function addUp(
  { subtotal, discount, shipping }: Pick<Totals, 'subtotal' | 'discount' | 'shipping'>,
  { onGoods, onShipping }: Tax = NO_TAX,
): Totals {
  const tax = onGoods + onShipping;
  const total = subtotal - discount + shipping + tax;
  return { subtotal, discount, shipping, tax, ...(onShipping > 0 && { shippingTax: onShipping }), total };
}

/** The part of `amount` that falls on goods listed at `listed`. Taken as running totals, parts add up to the cent. */
export function shareOf(amount: Cents, listed: Cents, { subtotal }: Totals): Cents {
  return subtotal === 0 ? 0 : Math.round(amount * (listed / subtotal));
}

/** The least and the most that Stripe will charge. */
export const CHARGE_LIMITS = { min: 50, max: 99_999_999 };

export function requireChargeable({ total }: Totals): void {
  const { min, max } = CHARGE_LIMITS;
  if (total < min || total > max) {
    throw new Refusal(
      'over_limit',
      `An order must come to between ${formatMoney(min)} and ${formatMoney(max)}.`,
    );
  }
}

/** The rows above the total, for a page or a mail. Those that would say nothing are left out. */
export function totalsRows(totals: Totals): [string, string][] {
  const rows: [string, string][] = [['Subtotal', formatMoney(totals.subtotal)]];
  if (totals.discount > 0) rows.push(['Discount', `−${formatMoney(totals.discount)}`]);
  rows.push(['Shipping', totals.shipping > 0 ? formatMoney(totals.shipping) : 'Free']);
  if (totals.tax > 0) rows.push(['Tax', formatMoney(totals.tax)]);
  return rows;
}
