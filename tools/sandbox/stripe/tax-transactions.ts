import { z } from 'zod';
import { sum } from '../../../src/domain/money.ts';
import type { Account, TaxTransaction } from './account.ts';
import { missing, StripeFault } from './errors.ts';
import { stripeId } from './intents.ts';

const negative = z.coerce.number().int().max(0);
const reversed = { amount: negative, amount_tax: negative };

export const newTransactionSchema = z.strictObject({
  calculation: z.string(),
  reference: z.string().max(500),
});

export const newReversalSchema = z.strictObject({
  mode: z.enum(['full', 'partial']),
  original_transaction: z.string(),
  reference: z.string().max(500),
  flat_amount: negative.optional(),
  line_items: z
    .array(z.strictObject({ ...reversed, original_line_item: z.string(), reference: z.string() }))
    .default([]),
  shipping_cost: z.strictObject(reversed).optional(),
});

const SHIPPING = 'shipping';

export function createTransaction(
  account: Account,
  { calculation, reference }: z.infer<typeof newTransactionSchema>,
): TaxTransaction {
  const { lines, shipping_cost } =
    account.taxCalculations.get(calculation) ?? missing('tax calculation', calculation);
  const id = stripeId('tax');
  const all = [...lines, { ...shipping_cost, reference: SHIPPING }];
  return save(account, {
    id,
    reference,
    saleId: id,
    lines: all.map((line) => ({ ...line, id: stripeId('tax_li') })),
  });
}

/**
 * Reverses all or part of a tax transaction. As at Stripe, a line's reversals must not add up to more than its
 * original amount or tax.
 */
export function createReversal(account: Account, params: z.infer<typeof newReversalSchema>): TaxTransaction {
  const { mode, original_transaction, reference, flat_amount, line_items, shipping_cost } = params;
  const { lines: sold, saleId } =
    account.taxTransactions.get(original_transaction) ?? missing('tax transaction', original_transaction);
  const share = flat_amount ? flat_amount / sum(sold.map((line) => line.amount + line.amount_tax)) : -1;
  const lines = sold.map((line) => {
    const named =
      line.reference === SHIPPING
        ? shipping_cost
        : line_items.find((each) => each.original_line_item === line.id);
    const spread = {
      amount: Math.round(line.amount * share),
      amount_tax: Math.round(line.amount_tax * share),
    };
    return {
      ...line,
      ...(mode === 'full' || flat_amount
        ? spread
        : { amount: named?.amount ?? 0, amount_tax: named?.amount_tax ?? 0 }),
    };
  });
  const all = [
    ...account.taxTransactions
      .all()
      .filter((each) => each.saleId === saleId)
      .flatMap((each) => each.lines),
    ...lines,
  ];
  for (const same of Map.groupBy(all, ({ id }) => id).values())
    if (sum(same.map(({ amount }) => amount)) < 0 || sum(same.map(({ amount_tax }) => amount_tax)) < 0)
      throw new StripeFault(400, 'That would reverse more than the line item has.');
  return save(account, { id: stripeId('tax'), reference, saleId, lines });
}

export function listTransactionLines({ taxTransactions }: Account, id: string): object {
  const { lines } = taxTransactions.get(id) ?? missing('tax transaction', id);
  return { object: 'list', data: lines.slice(0, -1), has_more: false };
}

function save({ taxTransactions }: Account, transaction: TaxTransaction): TaxTransaction {
  if (taxTransactions.all().some(({ reference }) => reference === transaction.reference))
    throw new StripeFault(400, 'That reference has been used.', { param: 'reference' });
  return taxTransactions.save(transaction);
}
