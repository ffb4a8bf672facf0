import type Stripe from 'stripe';
import { stripeAddress } from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import type { Cents } from '../../domain/money.ts';
import type { Tax } from '../../domain/pricing/shares.ts';

export interface TaxableLine {
  /** The price of all the line's units, after the discount. */
  amount: Cents;
  quantity: number;
  taxCode: string | undefined;
}

export interface TaxableSale {
  lines: TaxableLine[];
  shipping: Cents;
  address: Address;
  isExempt: boolean;
}

/** The most lines that Stripe Tax accepts in one calculation. */
export const MAX_TAX_LINES = 100;

const tax_behavior = 'exclusive';

/** Asks Stripe Tax for a sale's tax, line by line, since some states exempt clothing by each item's price. */
export async function calculateTax(
  { tax }: Stripe,
  { lines, shipping, address, isExempt }: TaxableSale,
): Promise<Tax & { id: string }> {
  const calculation = await tax.calculations.create({
    currency: 'usd',
    line_items: lines.map(({ amount, quantity, taxCode }, index) => ({
      amount,
      quantity,
      reference: String(index),
      tax_behavior,
      tax_code: taxCode,
    })),
    shipping_cost: { amount: shipping, tax_behavior },
    customer_details: {
      address: stripeAddress(address),
      address_source: 'shipping',
      ...(isExempt && { taxability_override: 'customer_exempt' }),
    },
    expand: ['line_items'],
  });
  const id = calculation.id ?? '';
  const firstPage = calculation.line_items;
  const { data } =
    firstPage && !firstPage.has_more
      ? firstPage
      : await tax.calculations.listLineItems(id, { limit: MAX_TAX_LINES });
  return {
    id,
    onLines: lines.map(
      (_, index) => data.find(({ reference }) => reference === String(index))?.amount_tax ?? 0,
    ),
    onShipping: calculation.shipping_cost?.amount_tax ?? 0,
  };
}
