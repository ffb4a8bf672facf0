import { categoryKey } from '../../domain/catalogue/categories.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { isGiftCard } from '../../domain/pricing/gift-card-line.ts';
import { allocate } from '../../domain/proportions.ts';
import { sum, type Cents } from '../../domain/money.ts';
import { taxReferenceOf } from '../../domain/orders/tax-reversals.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { paidByLine, withTax } from '../../domain/pricing/shares.ts';
import { Refusal } from '../../domain/refusal.ts';
import { productsIn, readProducts } from '../catalogue/products.ts';
import { mailOwner } from '../mail/owner.ts';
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
      productId,
      quantity,
      unitPrice,
      amount: paid[index]?.goods ?? 0,
      taxCode: codes.get(categoryKey(category)),
    };
  });
  const taxable = lines.filter(({ index }) => !isGiftCard(sale.lines[index]));
  // Lines with the same product and price are sent to Stripe Tax as one line. If that still gives more lines than
  // it accepts, as a large quote can, merge all lines with the same price and tax code instead, since they are
  // taxed alike.
  const byProduct = Map.groupBy(taxable, taxReferenceOf);
  const grouped =
    byProduct.size > MAX_TAX_LINES
      ? Map.groupBy(taxable, ({ unitPrice, taxCode }) => `${unitPrice} ${taxCode}`)
      : byProduct;
  const groups = [...grouped.values()];
  if (groups.length > MAX_TAX_LINES)
    throw new Refusal(
      'over_limit',
      `Tax can be worked out for up to ${MAX_TAX_LINES} different prices in one order.`,
    );

  const amountsOf = (group: typeof lines): Cents[] => group.map(({ amount }) => amount);
  const tax = await shop.payments.calculateTax({
    lines: [...grouped].map(([reference, group]) => ({
      reference,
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

/** E-mails the owner, at most once a day, that shoppers cannot pay until Stripe Tax is set up. */
export function tellOwnerTaxIsOff(shop: Shop): Promise<void> {
  return mailOwner(shop, `tax-off-${shop.today()}`, 'Nobody can pay: Stripe Tax is not set up', [
    {
      paragraph:
        'The shop has sales tax on, and Stripe Tax is not set up in its Stripe account. Set it up there, or turn sales tax off under Settings, Tax.',
    },
    { link: 'Set up Stripe Tax', href: 'https://dashboard.stripe.com/settings/tax' },
  ]);
}
