import { type ReactNode, useCallback } from 'react';
import { api, read, refusal } from '../../client/api.ts';
import { Field, SelectField, TextField } from '../../components/forms/Field.tsx';
import { publicPricePaid } from '../../domain/catalogue/prices.ts';
import { describeItem, describeOptions } from '../../domain/catalogue/product.ts';
import type { AskedReturn } from '../../domain/fulfilment/fulfilment.schema.ts';
import { type Cents, describeDifference } from '../../domain/money.ts';
import type { LineUnits } from '../../domain/orders/order.stored.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import type { PublicProduct } from '../../server/api/public-product.ts';
import type { FormState, Submission } from '../use-form.ts';
import { useLoaded } from '../use-loaded.ts';

/** An order line whose `quantity` is the number of units that can still be returned. */
type Item = OrderLine & LineUnits;

/** The value of the "refund" option. The other options' values are the SKUs to exchange for. */
const REFUND = ' refund';

/** The fields of a return or exchange request. Both the shopper's order page and the admin use them. */
export function ReturnFields({
  items,
  field,
}: {
  items: readonly Item[];
  field: FormState['field'];
}): ReactNode {
  return (
    <>
      {items.map((item) => (
        <ItemFields key={item.line} item={item} isOnly={items.length === 1} />
      ))}
      <TextField {...field('reason', 'Reason')} rows={2} required maxLength={1000} />
    </>
  );
}

/** Reads the return request from a submitted form. Throws if no item was chosen. */
export function readReturnRequest({ value }: Submission, items: readonly Item[]): AskedReturn {
  const chosen = items.flatMap(({ line }) => {
    const choice = value(`choice-${line}`);
    return choice
      ? { line, quantity: Number(value(`quantity-${line}`) || 1), sku: choice === REFUND ? null : choice }
      : [];
  });
  if (chosen.length === 0) throw refusal('Choose a refund or another size for at least one item.');
  return { items: chosen, reason: value('reason') };
}

function ItemFields({ item, isOnly }: { item: Item; isOnly: boolean }): ReactNode {
  const { line, productId, sku, quantity } = item;
  // Load the product's variants to offer as exchanges. A product that is no longer sold can only be refunded.
  const { data: product, error } = useLoaded(
    useCallback(
      () => read(() => api.products[':id'].$get({ param: { id: String(productId) } })),
      [productId],
    ),
  );
  return (
    <div className="fields">
      <SelectField name={`choice-${line}`} label={describeItem(item)} required={isOnly}>
        <option value="">{isOnly ? 'Choose' : 'Keep it'}</option>
        <option value={REFUND}>Return for a refund</option>
        {error && !error.isRefusal && <option disabled>Other sizes did not load</option>}
        {product?.variants
          .filter((variant) => variant.sku !== sku)
          .map((variant) => (
            <option key={variant.sku} value={variant.sku} disabled={variant.available === 0}>
              Exchange for {describeOptions(variant)}
              {differenceNote(product, sku, variant.sku)}
              {variant.available === 0 && ' (sold out)'}
            </option>
          ))}
      </SelectField>
      {quantity > 1 && (
        <Field
          name={`quantity-${line}`}
          label={`How many of ${quantity}`}
          type="number"
          inputMode="numeric"
          min={1}
          max={quantity}
          defaultValue={1}
          required
        />
      )}
    </div>
  );
}

/**
 * Describes the price difference between two SKUs, such as ", which costs $2.00 more". Empty if there is
 * none.
 */
export function differenceNote(product: PublicProduct, from: string | undefined, to: string): string {
  const priceOf = (wanted?: string): Cents =>
    publicPricePaid({ ...product, ...product.variants.find(({ sku }) => sku === wanted) });
  const difference = describeDifference(priceOf(to) - priceOf(from));
  return difference ? `, which costs ${difference}` : '';
}
