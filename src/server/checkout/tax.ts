import { categoryKey } from '../../domain/catalogue/categories.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { allocate, sum, type Cents } from '../../domain/money.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { paidByLine, withTax } from '../../domain/pricing/shares.ts';
import { Refusal } from '../../domain/refusal.ts';
import { productsIn, readProducts } from '../catalogue/products.ts';
import { MAX_TAX_LINES } from '../platform/stripe-tax.ts';
import type { Shop } from '../shop.ts';

/** The totals with the tax for this address, and the id of Stripe's calculation. */
export async function addTax(
  shop: Shop,
  sale: Pick<Checkout, 'lines' | 'totals'>,
  address: Address,
  isExempt: boolean,
): Promise<{ totals: Totals; taxId: string }> {
  const products = await readProducts(shop, productsIn(sale.lines));
  const codes = new Map(
    Object.entries(shop.settings.taxCodes).map(([category, code]) => [categoryKey(category), code]),
  );
  const paid = paidByLine(sale);
  const lines = sale.lines.map(({ productId, quantity, unitPrice }, index) => {
    const category = products.find(({ id }) => id === productId)?.category ?? '';
    return {
      index,
      quantity,
      unitPrice,
      amount: paid[index]?.goods ?? 0,
      taxCode: codes.get(categoryKey(category)),
    };
  });
  // A quote can have more lines than Stripe Tax accepts. In that case, lines with the same unit price and tax
  // code are sent as one, since they are taxed alike.
  const groups = [
    ...Map.groupBy(lines, ({ index, unitPrice, taxCode }) =>
      lines.length > MAX_TAX_LINES ? `${unitPrice} ${taxCode}` : index,
    ).values(),
  ];
  if (groups.length > MAX_TAX_LINES)
    throw new Refusal(
      'over_limit',
      `Tax can be worked out for up to ${MAX_TAX_LINES} different prices in one order.`,
    );

  const amountsOf = (group: typeof lines): Cents[] => group.map(({ amount }) => amount);
  const tax = await shop.payments.calculateTax({
    lines: groups.map((group) => ({
      amount: sum(amountsOf(group)),
      quantity: unitCount(group),
      taxCode: group[0]?.taxCode,
    })),
    shipping: sale.totals.shipping,
    address,
    isExempt,
  });
  // Share each group's tax among its lines, in proportion to their amounts.
  const onLines = lines.map(() => 0);
  for (const [place, group] of groups.entries()) {
    const shares = allocate(tax.onLines[place] ?? 0, amountsOf(group));
    for (const [member, { index }] of group.entries()) onLines[index] = shares[member] ?? 0;
  }
  return { totals: withTax(sale, { onLines, onShipping: tax.onShipping }), taxId: tax.id };
}
