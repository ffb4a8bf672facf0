import type Stripe from 'stripe';
import { stripeAddress } from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { sum, type Cents } from '../../domain/money.ts';
import type { TaxReversal } from '../../domain/orders/tax-reversals.ts';
import type { Share, Tax } from '../../domain/pricing/shares.ts';

export interface TaxableLine {
  /** Names the line, for a later reversal. */
  reference: string;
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
    line_items: lines.map(({ amount, quantity, taxCode, reference }) => ({
      amount,
      quantity,
      reference,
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
    onLines: lines.map((line) => data.find(({ reference }) => reference === line.reference)?.amount_tax ?? 0),
    onShipping: calculation.shipping_cost?.amount_tax ?? 0,
  };
}

/** An entry for Stripe's tax reports. Its `reference` is unique in the Stripe account. */
export type TaxEntry = { reference: string } & (
  | { calculationId: string }
  /** Reverses the transaction `reverses`: only `parts` of it if those are given, or else all. */
  | { reverses: string; parts?: TaxReversal }
);

export async function recordTaxEntry({ tax }: Stripe, entry: TaxEntry): Promise<string> {
  const { reference } = entry;
  const options = { idempotencyKey: `tax-${reference}` };
  try {
    const made =
      'calculationId' in entry
        ? await tax.transactions.createFromCalculation(
            { calculation: entry.calculationId, reference },
            options,
          )
        : await tax.transactions.createReversal(
            {
              original_transaction: entry.reverses,
              reference,
              ...(await reversalOf(tax, entry.reverses, entry.parts)),
            },
            options,
          );
    return made.id;
  } catch (error) {
    // An earlier try has already recorded this entry. Stripe forgets an idempotency key after a day, and then
    // refuses a retry because its reference is in use. The transaction's id is unknown, so return an empty one.
    if (Object(error).param === 'reference') return '';
    throw error;
  }
}

async function reversalOf(
  tax: Stripe['tax'],
  transactionId: string,
  parts: TaxReversal | undefined,
): Promise<Omit<Stripe.Tax.TransactionCreateReversalParams, 'original_transaction' | 'reference'>> {
  if (!parts) return { mode: 'full' };
  const { data } = await tax.transactions.listLineItems(transactionId, { limit: MAX_TAX_LINES });
  const negated = ({ goods, tax }: Share): { amount: number; amount_tax: number } => ({
    amount: -goods,
    amount_tax: -tax,
  });
  const line_items = parts.lines.flatMap(({ reference, ...share }) => {
    const original = data.find((line) => line.reference === reference);
    return original ? { original_line_item: original.id, reference, ...negated(share) } : [];
  });
  // Some lines are not in Stripe's transaction. That happens when a wholesale quote had more than MAX_TAX_LINES
  // lines, which were merged under other references. So reverse one total, and let Stripe spread it over the lines.
  if (line_items.length < parts.lines.length)
    return {
      mode: 'partial',
      flat_amount: -sum([...parts.lines, parts.shipping].map((each) => each.goods + each.tax)),
    };
  return {
    mode: 'partial',
    line_items,
    ...(parts.shipping.goods + parts.shipping.tax > 0 && { shipping_cost: negated(parts.shipping) }),
  };
}

export async function readTaxAddress({ tax }: Stripe): Promise<Address | null> {
  const address = (await tax.settings.retrieve()).head_office?.address;
  if (!address?.country) return null;
  const { line1, city, state, postal_code, country } = address;
  return {
    line1: line1 ?? '',
    line2: '',
    city: city ?? '',
    state: state ?? '',
    postalCode: postal_code ?? '',
    country,
  };
}
