import { type Cents, formatMoney, sum } from './money.ts';
import type { Totals } from './order.schema.ts';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.schema.ts';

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
export function priceLines(lines: readonly PricedLine[], rates: ShippingRates): Totals {
  const subtotal = subtotalOf(lines);
  const shipping = lines.length > 0 && toFreeShipping(subtotal, rates) > 0 ? rates.flatRate : 0;
  return { subtotal, discount: 0, shipping, tax: 0, total: subtotal + shipping };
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
