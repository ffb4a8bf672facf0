import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { $catalogue, loadCatalogue } from '../../../client/catalogue.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { SelectField } from '../../../components/forms/Field.tsx';
import { pricePaid } from '../../../domain/catalogue/prices.ts';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import type { OrderLine } from '../../../domain/pricing/line.stored.ts';
import { useFetchLiveFacts, useLive } from '../../use-live.ts';

export type OfferLine = Pick<
  OrderLine,
  'productId' | 'sku' | 'name' | 'size' | 'color' | 'quantity' | 'unitPrice'
>;

/** Lets staff add to a quote any variant in the published catalogue that the quote does not have yet. */
export function AddLine({
  lines,
  onAdd,
}: {
  lines: readonly OfferLine[];
  onAdd(line: OfferLine): void;
}): ReactNode {
  const catalogue = useStore($catalogue);
  const products = useLive()(Array.isArray(catalogue) ? catalogue : []);
  useFetchLiveFacts(products);
  const [productId, setProductId] = useState(lines[0]?.productId);
  const product = products.find(({ id }) => id === productId);
  const lacking = product?.variants.filter(({ sku }) => !lines.some((line) => line.sku === sku)) ?? [];

  function add(sku: string): void {
    const variant = lacking.find((each) => each.sku === sku);
    if (!product || !variant) return;
    const listed = pricePaid(product, variant);
    // If the quote has a variant of this product with the same list price, reuse that line's agreed price.
    const alike = product.variants.filter((each) => pricePaid(product, each) === listed);
    const unitPrice = lines.find((line) => alike.some((each) => each.sku === line.sku))?.unitPrice ?? listed;
    onAdd({ ...variant, productId: product.id, name: product.name, quantity: 1, unitPrice });
  }

  return (
    <details className="disclosure" onToggle={() => void loadCatalogue()}>
      <summary>Add an item</summary>
      <Notice tone="error">
        {catalogue === 'failed' && 'The catalog did not load. Close this and open it again.'}
      </Notice>
      <div className="fields">
        <SelectField
          label="Product"
          value={product?.id ?? ''}
          onChange={({ target }) => setProductId(Number(target.value))}
        >
          <option value="">Choose</option>
          {products.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField label="Size and color to add" value="" onChange={({ target }) => add(target.value)}>
          <option value="">Choose</option>
          {lacking.map((variant) => (
            <option key={variant.sku} value={variant.sku}>
              {describeOptions(variant) || ONE_SIZE}
            </option>
          ))}
        </SelectField>
      </div>
    </details>
  );
}
