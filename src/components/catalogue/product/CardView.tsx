import type { ReactNode } from 'react';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { frontAndBack } from '../../../domain/catalogue/picture.ts';
import { lowestPrices, pricePaid } from '../../../domain/catalogue/prices.ts';
import {
  chooseVariant,
  colorsOf,
  isAvailableOrHeld,
  productPath,
  sizesOf,
  type StockedVariant,
} from '../../../domain/catalogue/product.ts';
import { formatRoundMoney } from '../../../domain/money.ts';
import { RatingSummary } from '../../reviews/Stars.tsx';
import { Picture } from '../Picture.tsx';
import { Price } from '../Price.tsx';
import { ProductBadges } from '../ProductBadges.tsx';
import { StockLabel } from '../StockLabel.tsx';
import { Swatch } from '../Swatch.tsx';
import { AddButton } from './AddButton.tsx';
import { Countdown } from './Countdown.tsx';
import { HANDLED_BY_PAGE, itemToAdd, type ShownProduct } from './view-props.ts';

const SIZES = '(min-width: 1100px) 24vw, (min-width: 768px) 32vw, 46vw';
const MAX_SWATCHES = 4;

interface Props extends ShownProduct {
  now: number;
  eager?: boolean | undefined;
  /** True when the list is filtered by size. The card then shows that size's price, not the lowest price. */
  isFilteredBySize?: boolean;
}

export function CardView({ now, eager, isFilteredBySize, ...shown }: Props): ReactNode {
  const { product, choice } = shown;
  const { id, name, variants, opensAt } = product;
  const { front, back } = frontAndBack(product.pictures, choice.color);
  const isDefaultVariant = choice.variant
    ? choice.variant === chooseVariant(variants, {}) && !import.meta.env.CHOOSE_SIZE
    : !choice.isPicked;

  return (
    <form
      className="card"
      action={productPath(id)}
      data-add={JSON.stringify(itemToAdd(shown, 'bag'))}
      autoComplete="off"
      data-product={id}
    >
      <a className="card__link" href={productPath(id, isDefaultVariant ? {} : choice)}>
        <span className="card__pictures">
          <Picture source={front} alt="" sizes={SIZES} eager={eager} />
          {back && <Picture className="card__back" source={back} alt="" sizes={SIZES} />}
        </span>
        <div className="card__text">
          <h3 className="card__name">{name}</h3>
          <Price
            product={product}
            variant={choice.isPicked || isFilteredBySize ? choice.variant : undefined}
          />
          <RatingSummary rating={product.rating} />
        </div>
        <ProductBadges product={product} />
      </a>

      <div className="card__state">
        <Colors {...shown} />
        {opensAt ? (
          <Countdown until={opensAt} now={now} />
        ) : (
          choice.variant &&
          !import.meta.env.QUIET_CARDS && <StockLabel {...choice.variant} shipsOn={product.shipsOn} />
        )}
      </div>

      {!import.meta.env.QUIET_CARDS && <Buying {...shown} />}
    </form>
  );
}

function Buying(shown: ShownProduct): ReactNode {
  const { product, choice } = shown;
  const { id, name, opensAt } = product;
  const sizes = sizesOf(product.variants);
  return (
    <div className="card__buy">
      {sizes.length > 0 && !opensAt && (
        <select
          className="input"
          name="size"
          aria-label={`Size of ${name}`}
          value={choice.size ?? ''}
          {...HANDLED_BY_PAGE}
        >
          {!choice.size && <option value="">Size</option>}
          {sizes.map((each) => (
            <option key={each} value={each} disabled={!isAvailableOrHeld(choice.variantIn(each))}>
              {sizeLabel(product, choice.variantIn(each)) ?? each}
            </option>
          ))}
        </select>
      )}
      {opensAt ? (
        <a className="button button--outline button--small" href={productPath(id)}>
          Tell me when it drops
        </a>
      ) : (
        <AddButton className="button button--outline button--small" {...shown} />
      )}
    </div>
  );
}

/**
 * A size option's label with its price, such as "XL · $50", or null if it costs no more than the lowest
 * price.
 */
function sizeLabel(product: Card, variant: StockedVariant | undefined): string | null {
  const price = pricePaid(product, variant);
  return variant && price > pricePaid(lowestPrices(product))
    ? `${variant.size} · ${formatRoundMoney(price)}`
    : null;
}

/**
 * Shows colour swatches if there are few colours and each has one. Otherwise shows the selected colour's
 * name.
 */
function Colors({ product, choice }: ShownProduct): ReactNode {
  const colors = colorsOf(product.variants);
  if (colors.length > MAX_SWATCHES || !colors.every((color) => product.swatches[color])) {
    return (
      <span className="muted">
        {colors.length > 1 ? `${choice.color} +${colors.length - 1}` : choice.color}
      </span>
    );
  }
  return (
    <div className="card__colors" role="radiogroup" aria-label={`Color of ${product.name}`}>
      {colors.map((color) => (
        <label className="choice" key={color} title={color}>
          <input
            type="radio"
            name="color"
            value={color}
            aria-label={color}
            checked={color === choice.color}
            {...HANDLED_BY_PAGE}
          />
          <Swatch hex={product.swatches[color] ?? ''} />
        </label>
      ))}
    </div>
  );
}
