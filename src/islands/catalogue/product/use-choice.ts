import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { chooseVariant, type Options, type StockedVariant } from '../../../domain/catalogue/product.ts';

export interface Choice extends Options {
  /** Undefined when that size is not made in that colour. */
  variant: StockedVariant | undefined;
  variantIn(size: string): StockedVariant | undefined;
  pick(options: Partial<Options>): void;
  /** For the form that holds the fields named "size" and "color". */
  form: RefObject<HTMLFormElement | null>;
}

/** The size and colour that a shopper is looking at: the first in stock, until they pick for themselves. */
export function useChoice(variants: readonly StockedVariant[], preferred: Partial<Options> = {}): Choice {
  const form = useRef<HTMLFormElement>(null);
  const [picked, setPicked] = useState<Options | null>(null);
  const suggested = chooseVariant(variants, preferred) ?? chooseVariant(variants, {});
  const { size = null, color = null } = picked ?? suggested ?? {};
  const built = useRef({ size, color });

  // What was picked, or seen and added, before React arrived must not give way to a fresher suggestion.
  useLayoutEffect(() => {
    if (!form.current) return;
    const data = new FormData(form.current);
    const [size, color] = (['size', 'color'] as const).map(
      (name) => data.get(name)?.toString() ?? built.current[name],
    );
    const touched = size !== built.current.size || color !== built.current.color;
    if (touched || form.current.closest('[data-waiting]'))
      setPicked({ size: size ?? null, color: color ?? null });
  }, []);

  const variantIn = (wanted: string | null): StockedVariant | undefined =>
    variants.find((variant) => variant.size === wanted && variant.color === color);

  return {
    size,
    color,
    variant: variantIn(size),
    variantIn,
    pick: (options) => setPicked({ size, color, ...options }),
    form,
  };
}
