import { useState, type ReactNode } from 'react';
import { Picture } from '../../components/catalogue/Picture.tsx';
import { Price } from '../../components/catalogue/Price.tsx';
import { Stepper } from '../../components/controls/Stepper.tsx';
import type { Card } from '../../domain/catalogue/listing.ts';
import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { lowestPrices, pricePaid } from '../../domain/catalogue/prices.ts';
import { colorsOf, describeItem } from '../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { formatRoundMoney, sum } from '../../domain/money.ts';
import { spreadUnits } from '../../domain/wholesale/bulk.ts';
import type { Draft } from './use-draft.ts';

const QUICK_ADDS = [10, 25, 50];

export function BulkCard({ product, draft }: { product: Card; draft: Draft }): ReactNode {
  const { name, variants } = product;
  const colors = colorsOf(variants);
  const unitsOf = (sku: string): number => draft.units.get(sku) ?? 0;
  const unitsIn = (wanted: string | null): number =>
    sum(variants.filter(({ color }) => color === wanted).map(({ sku }) => unitsOf(sku)));
  const [picked, setPicked] = useState<string | null>(null);
  const color = picked ?? colors.find(unitsIn) ?? colors[0] ?? null;
  const sizes = variants.filter((variant) => variant.color === color);
  const madeToOrder = { ...product, variants: sizes.map((variant) => ({ ...variant, available: 1 })) };
  const { varies } = lowestPrices(madeToOrder);
  // The controls are disabled until React has loaded the saved draft, which would overwrite anything entered
  // earlier.
  const isLoadingDraft = draft.restored === null;

  function set(changes: [string, number][]): void {
    setPicked(color);
    draft.setUnits(changes);
  }

  function quickAdd(units: number): void {
    const shares = spreadUnits(units, sizes.length);
    set(sizes.map(({ sku }, index) => [sku, unitsOf(sku) + (shares[index] ?? 0)]));
  }

  return (
    <section className="bulk-card stack" aria-label={name}>
      <div className="line">
        <Picture source={frontAndBack(product.pictures, color).front} alt="" sizes="96px" />
        <div className="stack">
          <div className="row row--apart">
            <h3 className="line__name">{name}</h3>
            <Price product={madeToOrder} />
          </div>
          {colors.length > 0 && (
            <select
              className="input"
              aria-label={`Color of ${name}`}
              value={color ?? ''}
              disabled={isLoadingDraft}
              onChange={({ target }) => setPicked(target.value)}
            >
              {colors.map((each) => (
                <option key={each} value={each}>
                  {unitsIn(each) > 0 ? `${each} (${unitsIn(each)})` : each}
                </option>
              ))}
            </select>
          )}
          <div className="row">
            {QUICK_ADDS.map((units) => (
              <button
                className="button button--outline button--small"
                type="button"
                key={units}
                disabled={isLoadingDraft}
                onClick={() => quickAdd(units)}
              >
                +{units}
              </button>
            ))}
          </div>
        </div>
      </div>

      <fieldset className="bulk-card__sizes" disabled={isLoadingDraft}>
        {sizes.map((variant) => {
          const { sku, size } = variant;
          const label = describeItem({ ...variant, name });
          return (
            <div key={sku}>
              <span className="small muted">
                {size ?? ONE_SIZE}
                {varies && ` · ${formatRoundMoney(pricePaid(product, variant))}`}
              </span>
              <Stepper
                labels={[`One fewer ${label}`, `One more ${label}`]}
                onStep={(by) => set([[sku, unitsOf(sku) + by]])}
              >
                <input
                  type="number"
                  inputMode="numeric"
                  min={0}
                  aria-label={label}
                  placeholder="0"
                  value={unitsOf(sku) || ''}
                  onChange={({ target }) => set([[sku, Number(target.value)]])}
                />
              </Stepper>
            </div>
          );
        })}
      </fieldset>
    </section>
  );
}
