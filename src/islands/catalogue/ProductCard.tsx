import './cards.css';
import type { ReactNode } from 'react';
import { Picture } from '../../components/catalogue/Picture.tsx';
import { Price } from '../../components/catalogue/Price.tsx';
import { ProductBadges } from '../../components/catalogue/ProductBadges.tsx';
import { StockLabel } from '../../components/catalogue/StockLabel.tsx';
import { Swatch } from '../../components/catalogue/Swatch.tsx';
import { RatingSummary } from '../../components/reviews/Stars.tsx';
import type { Card } from '../../domain/catalogue/listing.ts';
import { liveFactsOf, stampOf } from '../../domain/catalogue/live.ts';
import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { lowestPrices, pricePaid } from '../../domain/catalogue/prices.ts';
import {
  chooseVariant,
  colorsOf,
  mayBeHad,
  productPath,
  sizesOf,
  type StockedVariant,
} from '../../domain/catalogue/product.ts';
import { formatRoundMoney } from '../../domain/money.ts';
import { useRelease } from './product/release.tsx';
import { useAdd } from './product/use-add.ts';
import { useChoice, type Choice } from './product/use-choice.ts';

const SIZES = '(min-width: 1100px) 24vw, (min-width: 768px) 32vw, 46vw';
const MOST_SWATCHES = 4;

interface Props {
  product: Card;
  eager?: boolean;
  /** The size that the shopper is filtering by. */
  size?: string;
}

export function ProductCard({ product: listed, eager, size }: Props): ReactNode {
  const { product, countdown } = useRelease(listed);
  const { id, name, variants } = product;
  const choice = useChoice(variants, { size });
  const add = useAdd(product, choice, 'bag');
  const { front, back } = frontAndBack(product.pictures, choice.color);
  const sizes = sizesOf(variants);
  const isUsual = choice.variant === chooseVariant(variants, {});

  return (
    <form
      className="card"
      ref={choice.form}
      action={productPath(id)}
      onSubmit={add.onSubmit}
      autoComplete="off"
      data-live={stampOf(liveFactsOf(product))}
    >
      <a className="card__link" href={productPath(id, isUsual ? {} : choice)}>
        <span className="card__pictures">
          <Picture source={front} alt="" sizes={SIZES} eager={eager} />
          {back && <Picture className="card__back" source={back} alt="" sizes={SIZES} />}
        </span>
        <div className="card__text">
          <h3 className="card__name">{name}</h3>
          <Price product={product} variant={choice.isPicked || size ? choice.variant : undefined} />
          <RatingSummary rating={product.rating} />
        </div>
        <ProductBadges product={product} />
      </a>

      <div className="card__state">
        <Colors product={product} choice={choice} />
        {countdown ?? (choice.variant && <StockLabel {...choice.variant} />)}
      </div>

      <div className="card__buy">
        {sizes.length > 0 && !countdown && (
          <select
            className="input"
            name="size"
            aria-label={`Size of ${name}`}
            value={choice.size ?? ''}
            onChange={({ target }) => choice.pick({ size: target.value })}
          >
            {sizes.map((each) => (
              <option key={each} value={each} disabled={!mayBeHad(choice.variantIn(each))}>
                {sizeLabel(product, choice.variantIn(each)) ?? each}
              </option>
            ))}
          </select>
        )}
        {countdown ? (
          <a className="button button--outline button--small" href={productPath(id)}>
            Tell me when it drops
          </a>
        ) : (
          <button className="button button--outline button--small" {...add.button} />
        )}
      </div>
    </form>
  );
}

/** With its price, where that is not the one that the card starts from. */
function sizeLabel(product: Card, variant: StockedVariant | undefined): string | null {
  const price = pricePaid(product, variant);
  return variant && price > pricePaid(lowestPrices(product))
    ? `${variant.size} · ${formatRoundMoney(price)}`
    : null;
}

/** Swatches where they fit; otherwise just the name of the colour that the button would add. */
function Colors({ product, choice }: { product: Card; choice: Choice }): ReactNode {
  const colors = colorsOf(product.variants);
  if (colors.length > MOST_SWATCHES || !colors.every((color) => product.swatches[color])) {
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
            onChange={() => choice.pick({ color })}
          />
          <Swatch hex={product.swatches[color] ?? ''} />
        </label>
      ))}
    </div>
  );
}
