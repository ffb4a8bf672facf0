import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { chooseVariant, type Options, type StockedVariant } from '../../../domain/catalogue/product.ts';

export interface Choice extends Options {
  /** Undefined when that size is not made in that colour. */
  variant: StockedVariant | undefined;
  /** By the shopper, as opposed to suggested. */
  isPicked: boolean;
  variantIn(size: string): StockedVariant | undefined;
  pick(options: Partial<Options>): void;
  /** For the form that holds the fields named "size" and "color". */
  form: RefObject<HTMLFormElement | null>;
}

/** The size and colour that a shopper is looking at: what they picked, or else what they asked for, or else the first in stock. */
export function useChoice(variants: readonly StockedVariant[], preferred: Partial<Options> = {}): Choice {
  const form = useRef<HTMLFormElement>(null);
  const [picked, setPicked] = useState<Partial<Options>>({});
  const [seen, setSeen] = useState<Options | null>(null);
  const asked = preferred.size || preferred.color ? chooseVariant(variants, preferred) : undefined;
  const { size = null, color = null } = { ...(asked ?? seen ?? chooseVariant(variants, {})), ...picked };
  const built = useRef({ size, color });

  // What was picked, or seen and added, before React arrived must not give way to a fresher suggestion.
  useLayoutEffect(() => {
    if (!form.current) return;
    const data = new FormData(form.current);
    const touched = (['size', 'color'] as const).flatMap((name) => {
      const value = data.get(name)?.toString();
      return value && value !== built.current[name] ? [[name, value]] : [];
    });
    if (touched.length > 0) setPicked(Object.fromEntries(touched));
    if (touched.length > 0 || form.current.closest('[data-waiting]')) setSeen(built.current);
  }, []);

  const variantIn = (wanted: string | null): StockedVariant | undefined =>
    variants.find((variant) => variant.size === wanted && variant.color === color);

  return {
    size,
    color,
    variant: variantIn(size),
    isPicked: 'size' in picked || 'color' in picked,
    variantIn,
    pick: (options) => setPicked({ size, color, ...options }),
    form,
  };
}
