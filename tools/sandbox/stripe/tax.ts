import { z } from 'zod';
import { sum } from '../../../src/domain/money.ts';
import { stripeId } from './intents.ts';

const amount = z.coerce.number().int().min(0);
const exclusive = z.literal('exclusive');

export const newCalculationSchema = z.strictObject({
  currency: z.literal('usd'),
  line_items: z.array(z.strictObject({ amount, reference: z.string(), tax_behavior: exclusive })).min(1),
  shipping_cost: z.strictObject({ amount, tax_behavior: exclusive }),
  customer_details: z.strictObject({
    address: z.looseObject({ country: z.literal('US'), state: z.string(), postal_code: z.string() }),
    address_source: z.literal('shipping'),
  }),
});

/** A made-up rule: 8% on the goods in every state that has a sales tax, and in New York on the shipping too. */
export function calculateTax({
  line_items,
  shipping_cost,
  customer_details,
}: z.infer<typeof newCalculationSchema>): { id: string; [field: string]: unknown } {
  const goods = sum(line_items.map((line) => line.amount));
  const { state } = customer_details.address;
  const rate = ['AK', 'DE', 'MT', 'NH', 'OR'].includes(state) ? 0 : 0.08;
  const onShipping = state === 'NY' ? Math.round(shipping_cost.amount * rate) : 0;
  const tax = Math.round(goods * rate) + onShipping;
  return {
    id: stripeId('taxcalc'),
    object: 'tax.calculation',
    tax_amount_exclusive: tax,
    shipping_cost: { ...shipping_cost, amount_tax: onShipping },
    amount_total: goods + shipping_cost.amount + tax,
  };
}
