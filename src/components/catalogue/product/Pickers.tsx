import type { ReactNode } from 'react';
import { colorsOf, isAvailableOrHeld, sizesOf } from '../../../domain/catalogue/product.ts';
import { Swatch } from '../Swatch.tsx';
import { HANDLED_BY_PAGE, type ShownProduct } from './view-props.ts';

export function ColorPicker({ product, choice }: ShownProduct): ReactNode {
  const colors = colorsOf(product.variants);
  if (colors.length === 0) return null;
  const hasSwatches = colors.every((color) => product.swatches[color]);
  return (
    <fieldset>
      <legend className="label product__legend">
        Color <span>{choice.color}</span>
      </legend>
      <div className="product__choices">
        {colors.map((color) => (
          <label className={hasSwatches ? 'choice' : 'choice choice--box'} key={color} title={color}>
            <input
              type="radio"
              name="color"
              value={color}
              checked={color === choice.color}
              {...HANDLED_BY_PAGE}
            />
            {hasSwatches && <Swatch hex={product.swatches[color] ?? ''} />}
            <span className={hasSwatches ? 'visually-hidden' : undefined}>{color}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SizePicker({ product, choice }: ShownProduct): ReactNode {
  const sizes = sizesOf(product.variants);
  if (sizes.length === 0) return null;
  return (
    <fieldset>
      <legend className="label product__legend">Size</legend>
      <div className="product__choices">
        {sizes.map((size) => (
          <label className="choice choice--box" key={size}>
            <input
              type="radio"
              name="size"
              value={size}
              checked={size === choice.size}
              disabled={!isAvailableOrHeld(choice.variantIn(size))}
              {...HANDLED_BY_PAGE}
            />
            {size}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
