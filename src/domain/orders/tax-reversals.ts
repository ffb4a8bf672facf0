import { isGiftCard } from '../pricing/gift-card-line.ts';
import { allocate } from '../proportions.ts';
import { sum, type Cents } from '../money.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { paidFor, type Share } from '../pricing/shares.ts';
import type { OrderView } from './order-view.ts';
import { repaymentsOf } from './repayments.ts';
import { linesIn } from './units.ts';

/** What one refund takes back from each taxed line and from the shipping. */
export interface TaxReversal {
  lines: (Share & { reference: string })[];
  shipping: Share;
}

/**
 * The reference that identifies an order line at Stripe Tax. It is made of the product id and unit price, because
 * an exchange can split a line but changes neither of them.
 */
export function taxReferenceOf({ productId, unitPrice }: Pick<OrderLine, 'productId' | 'unitPrice'>): string {
  return `${productId}-${unitPrice}`;
}

/**
 * Splits each of the order's refunds over its lines and shipping, oldest first, so that the parts add up to the amount
 * and the tax in the shop's own report. `parts` is null for the entry of a refund that failed.
 */
export function taxReversalsOf(order: OrderView): { refundId: string; parts: TaxReversal | null }[] {
  const references = [...new Set(order.lines.filter((line) => !isGiftCard(line)).map(taxReferenceOf))];
  const sharesOf = (lines: readonly OrderLine[], withShipping: boolean): Share[] => [
    ...references.map((reference) =>
      paidFor(
        order,
        lines.filter((line) => taxReferenceOf(line) === reference),
      ),
    ),
    withShipping
      ? { goods: order.totals.shipping, tax: order.totals.shippingTax ?? 0 }
      : { goods: 0, tax: 0 },
  ];
  const taken = new Map<string, Share[]>();

  return repaymentsOf(order).flatMap(
    ({ refundId, amount: whole, forGiftCards = 0, tax, lines, shipping }) => {
      // Leave out the part that repays gift cards: their sale is never reported to Stripe Tax.
      const amount = whole - forGiftCards;
      if (!refundId || amount === 0) return [];
      if (amount < 0) {
        taken.delete(refundId);
        return { refundId, parts: null };
      }
      const named = sharesOf(linesIn(order, lines), shipping > 0);
      const split = (part: keyof Share, total: Cents): Cents[] => {
        const left = sharesOf(order.lines, true).map(
          (paid, slot) => paid[part] - sum([...taken.values()].map((each) => each[slot]?.[part] ?? 0)),
        );
        // The lines that the refund names come first, and anything more is spread over what is left.
        const most = left.map((cents, slot) => Math.min(cents, named[slot]?.[part] ?? 0));
        const first = allocate(Math.min(total, sum(most)), most);
        const room = left.map((cents, slot) => cents - (first[slot] ?? 0));
        return allocate(Math.min(total - sum(first), sum(room)), room).map(
          (cents, slot) => cents + (first[slot] ?? 0),
        );
      };
      const taxes = split('tax', tax);
      const shares = split('goods', amount - tax).map((goods, slot) => ({ goods, tax: taxes[slot] ?? 0 }));
      taken.set(refundId, shares);
      const parts = {
        lines: references
          .map((reference, slot) => ({ reference, goods: 0, tax: 0, ...shares[slot] }))
          .filter((each) => each.goods + each.tax > 0),
        shipping: shares.at(-1) ?? { goods: 0, tax: 0 },
      };
      return { refundId, parts };
    },
  );
}
