import { useState, type ReactNode } from 'react';
import { ShowMore } from '../../../../components/controls/ShowMore.tsx';
import { Finder } from '../../../../components/forms/Finder.tsx';
import { search } from '../../../../domain/catalogue/browsing/browse.ts';
import { publicPricePaid } from '../../../../domain/catalogue/prices.ts';
import { describeOptions, type Options, type StockedVariant } from '../../../../domain/catalogue/product.ts';
import { formatMoney, type Cents } from '../../../../domain/money.ts';
import { byColor } from '../../../../domain/stock/shelf-counts.ts';
import type { PublicProduct } from '../../../../server/api/public-product.ts';
import { usePaging } from '../../../use-paging.ts';

const SHOWN = 6;

export interface Pickable extends Options {
  productId: number;
  sku: string;
  name: string;
  unitPrice: Cents;
  available: number;
}

interface Props {
  products: PublicProduct[];
  /** How many more units of the variant can be added to the order. */
  leftOf(variant: StockedVariant): number;
  onPick(picked: Pickable): void;
}

/**
 * A searchable product list. Tapping a product shows its variants, and each tap on a variant adds one unit.
 */
export function ProductPicker({ products, leftOf, onPick }: Props): ReactNode {
  const [text, setText] = useState('');
  const [openId, setOpenId] = useState<number | null>(null);
  const { shown, showMore } = usePaging(search(products, text), SHOWN, text);

  return (
    <section className="stack">
      <Finder label="Find a product" onText={setText} />
      <ul className="picker">
        {shown.map((product) => (
          <li key={product.id}>
            <button
              className="line"
              type="button"
              aria-expanded={openId === product.id}
              onClick={() => setOpenId(openId === product.id ? null : product.id)}
            >
              <img className="picture" src={product.imageUrl} alt="" loading="lazy" />
              <span className="line__name">{product.name}</span>
              <span className="figure">
                {formatMoney(
                  Math.min(...product.variants.map((variant) => publicPricePaid({ ...product, ...variant }))),
                )}
              </span>
            </button>
            {openId === product.id && (
              <div className="picker__sizes">
                {byColor(product.variants).map((variant) => (
                  <button
                    className="button button--small button--outline"
                    type="button"
                    key={variant.sku}
                    disabled={leftOf(variant) <= 0}
                    onClick={() =>
                      onPick({
                        ...variant,
                        productId: product.id,
                        name: product.name,
                        unitPrice: publicPricePaid({ ...product, ...variant }),
                      })
                    }
                  >
                    {describeOptions(variant) || 'Add'}
                    {leftOf(variant) < variant.available && (
                      <strong> × {variant.available - leftOf(variant)}</strong>
                    )}
                  </button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p className="muted">No product has that name.</p>}
      <ShowMore onClick={showMore} />
    </section>
  );
}
