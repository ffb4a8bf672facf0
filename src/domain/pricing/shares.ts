// Works out what was paid for particular units of an order, with their share of its discount and tax.
import { shareOf } from '../proportions.ts';
import { type Cents, sum } from '../money.ts';
import type { Totals } from './line.stored.ts';
import { lineTotal, partsOf, type ProductLine, subtotalOf } from './pricing.ts';

interface Sale {
  lines: readonly ProductLine[];
  totals: Totals;
}

export interface Share {
  /** The price of the units, after their share of the discount. */
  goods: Cents;
  tax: Cents;
}

export interface Tax {
  /** The tax on each line, in the order of the lines. */
  onLines: Cents[];
  onShipping: Cents;
}

/** What was paid for the units in `some`. If `some` is the whole order, this matches the order's totals exactly. */
export function paidFor({ lines, totals }: Sale, some: readonly ProductLine[]): Share {
  const even = {
    productId: null,
    unitPrice: null,
    discount: totals.discount,
    tax: totals.tax - (totals.shippingTax ?? 0),
  };
  const shares = (totals.parts ?? [even]).map((part) => {
    const isIn = (line: ProductLine): boolean =>
      part.productId === null || (line.productId === part.productId && line.unitPrice === part.unitPrice);
    const [listed, whole] = [subtotalOf(some.filter(isIn)), subtotalOf(lines.filter(isIn))];
    return { goods: shareOf(whole - part.discount, listed, whole), tax: shareOf(part.tax, listed, whole) };
  });
  return { goods: sum(shares.map(({ goods }) => goods)), tax: sum(shares.map(({ tax }) => tax)) };
}

/**
 * What was paid for the units `more`, given that the units `earlier` have already been counted. Taking the
 * difference of two running totals keeps rounding errors from adding up.
 */
export function paidForMore(
  sale: Sale,
  earlier: readonly ProductLine[],
  more: readonly ProductLine[],
): Share {
  const [before, after] = [paidFor(sale, earlier), paidFor(sale, [...earlier, ...more])];
  return { goods: after.goods - before.goods, tax: after.tax - before.tax };
}

export function paidByLine(sale: Sale): Share[] {
  return sale.lines.map((line, index) => paidForMore(sale, sale.lines.slice(0, index), [line]));
}

export function withTax(sale: Sale, { onLines, onShipping }: Tax): Totals {
  const { lines, totals } = sale;
  const tax = sum(onLines) + onShipping;
  if (tax === 0) return totals;
  const paid = paidByLine(sale);
  const discounts = lines.map((line, index) => lineTotal(line) - (paid[index]?.goods ?? 0));
  return {
    ...totals,
    tax,
    ...(onShipping > 0 && { shippingTax: onShipping }),
    total: totals.total + tax,
    ...(lines.length > 1 && { parts: partsOf(lines, discounts, onLines) }),
  };
}
