import { type ReactNode, useState } from 'react';
import { Check } from '../../../components/forms/Check.tsx';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { compareSizes } from '../../../domain/catalogue/size-order.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { type Cents, parseDollars, toDecimal } from '../../../domain/money.ts';
import type { FormState } from '../../use-form.ts';
import { MoneyField } from '../parts/MoneyField.tsx';
import type { Editor } from './use-editor.ts';

type Variant = CatalogueEntry['variants'][number];

/** Price fields for each size, or for each variant if the colours of one size differ in price. */
export function VariantPrices({
  editor: { entry, change },
  form,
}: {
  editor: Editor;
  form: FormState;
}): ReactNode {
  const { variants } = entry;
  const [startsOpen] = useState(() => variants.some(({ price, salePrice }) => price ?? salePrice));
  const bySize = [...Map.groupBy(variants, ({ size }) => size).values()];
  const colorsDiffer = bySize.some(
    (same) => new Set(same.map(({ price, salePrice }) => `${price} ${salePrice}`)).size > 1,
  );
  const [wantsColors, setWantsColors] = useState(colorsDiffer);
  if (variants.length < 2 && !startsOpen) return null;
  const byColor = wantsColors || colorsDiffer || bySize.length === 1;
  const rows = (byColor ? variants.map((variant) => [variant]) : bySize).sort((a, b) =>
    compareSizes(a[0]?.size ?? null, b[0]?.size ?? null),
  );

  function priceField(row: Variant[], first: Variant, name: 'price' | 'salePrice', label: string): ReactNode {
    const usual = name === 'price' ? entry.price : first.price === undefined && entry.salePrice;
    const set = (cents: Cents | null): void =>
      change({
        variants: variants.map((variant) =>
          row.includes(variant) ? { ...variant, [name]: cents ?? undefined } : variant,
        ),
      });
    return (
      <MoneyField
        {...form.field(`product.variants[${variants.indexOf(first)}].${name}`, label)}
        cents={first[name] ?? null}
        placeholder={usual ? toDecimal(usual) : ''}
        onChange={({ target }) => set(parseDollars(target.value))}
      />
    );
  }

  return (
    <details className="disclosure" open={startsOpen}>
      <summary>Charge more or less for some sizes</summary>
      <div className="stack">
        <p className="small muted">
          Leave a row empty for the product's prices. A size with its own price is on sale only if it has its
          own sale price.
        </p>
        {rows.map((row) => {
          const [first] = row;
          if (!first) return null;
          const name = describeOptions({ size: first.size, color: byColor ? first.color : null }) || ONE_SIZE;
          return (
            <div className="variant-prices" key={`${first.sku} ${byColor}`}>
              {priceField(row, first, 'price', `${name} costs`)}
              {priceField(row, first, 'salePrice', `${name} on sale`)}
            </div>
          );
        })}
        {bySize.length > 1 && bySize.length < variants.length && !colorsDiffer && (
          <Check checked={wantsColors} onChange={setWantsColors}>
            A row for each color too
          </Check>
        )}
      </div>
    </details>
  );
}
