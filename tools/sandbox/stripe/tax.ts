import { z } from 'zod';
import { sum } from '../../../src/domain/money.ts';
import { stripeId } from './intents.ts';

const amount = z.coerce.number().int().min(0);
const exclusive = z.literal('exclusive');

const lineSchema = z.strictObject({
  amount,
  quantity: z.coerce.number().int().min(1).default(1),
  reference: z.string(),
  tax_behavior: exclusive,
  tax_code: z
    .string()
    .regex(/^txcd_\d{8}$/)
    .optional(),
});

export const newCalculationSchema = z.strictObject({
  currency: z.literal('usd'),
  line_items: z
    .array(lineSchema)
    .min(1)
    .max(100)
    .refine(
      (lines) => new Set(lines.map(({ reference }) => reference)).size === lines.length,
      'references must differ',
    ),
  shipping_cost: z.strictObject({ amount, tax_behavior: exclusive }),
  customer_details: z.strictObject({
    address: z.looseObject({
      country: z.string().length(2),
      state: z.string().optional(),
      postal_code: z.string().optional(),
    }),
    address_source: z.literal('shipping'),
    taxability_override: z.enum(['none', 'customer_exempt']).default('none'),
  }),
  expand: z.array(z.literal('line_items')).optional(),
});

export interface Calculation {
  id: string;
  lines: (z.infer<typeof lineSchema> & { amount_tax: number })[];
  shipping_cost: { amount: number; amount_tax: number };
}

const CLOTHING = 'txcd_30011000';

/**
 * A made-up rule: 8% on the goods in every US state that has a sales tax. New York taxes the shipping too,
 * and exempts clothing under $110 an item.
 */
export function calculateTax({
  line_items,
  shipping_cost,
  customer_details,
}: z.infer<typeof newCalculationSchema>): Calculation {
  const { country, state = '' } = customer_details.address;
  const isTaxed =
    country === 'US' &&
    customer_details.taxability_override === 'none' &&
    !['AK', 'DE', 'MT', 'NH', 'OR'].includes(state);
  const taxOn = (cents: number): number => (isTaxed ? Math.round(cents * 0.08) : 0);
  return {
    id: stripeId('taxcalc'),
    lines: line_items.map((line) => {
      const isExempt = state === 'NY' && line.tax_code === CLOTHING && line.amount / line.quantity < 11_000;
      return { ...line, amount_tax: isExempt ? 0 : taxOn(line.amount) };
    }),
    shipping_cost: {
      amount: shipping_cost.amount,
      amount_tax: state === 'NY' ? taxOn(shipping_cost.amount) : 0,
    },
  };
}

export function pageOfLines({ lines }: Calculation, limit = 10): object {
  return { object: 'list', data: lines.slice(0, limit), has_more: lines.length > limit };
}

export function presentCalculation(calculation: Calculation, withLines: boolean): object {
  const { id, lines, shipping_cost } = calculation;
  const tax = sum([...lines, shipping_cost].map(({ amount_tax }) => amount_tax));
  return {
    id,
    object: 'tax.calculation',
    tax_amount_exclusive: tax,
    shipping_cost,
    amount_total: sum([...lines, shipping_cost].map((each) => each.amount)) + tax,
    ...(withLines && { line_items: pageOfLines(calculation) }),
  };
}

/** The account's own address, in a state that has a sales tax. */
export const HEAD_OFFICE = {
  line1: '1 Larimer St',
  city: 'Denver',
  state: 'CO',
  postal_code: '80202',
  country: 'US',
};
