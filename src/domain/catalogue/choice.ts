import { chooseVariant, type Options, type StockedVariant } from './product.ts';

/** The size and colour that a shopper is looking at. */
export interface Choice extends Options {
  /** Undefined when that size is not made in that colour. */
  variant: StockedVariant | undefined;
  /** By the shopper, as opposed to suggested. */
  isPicked: boolean;
  variantIn(size: string): StockedVariant | undefined;
}

interface Wishes {
  /** By the address, or a filter. */
  asked?: Partial<Options>;
  /** What was on the screen when they acted, which must not give way to a fresher suggestion. */
  seen?: Options | null;
  picked?: Partial<Options>;
}

/** What they picked, or else what they asked for, or else the first in stock. */
export function choiceOf(
  variants: readonly StockedVariant[],
  { asked = {}, seen, picked = {} }: Wishes = {},
): Choice {
  const asSeen = { size: asked.size || seen?.size, color: asked.color || seen?.color };
  const wanted =
    asked.size || asked.color
      ? (chooseVariant(variants, asSeen) ?? chooseVariant(variants, asked))
      : undefined;
  const { size = null, color = null } = { ...(wanted ?? seen ?? chooseVariant(variants, {})), ...picked };
  const variantIn = (each: string | null): StockedVariant | undefined =>
    variants.find((variant) => variant.size === each && variant.color === color);
  return {
    size,
    color,
    variant: variantIn(size),
    isPicked: 'size' in picked || 'color' in picked,
    variantIn,
  };
}

export function optionsIn(query: string): Partial<Options> {
  const params = new URLSearchParams(query);
  return { size: params.get('size'), color: params.get('color') };
}
