import { chooseVariant, type Options, type StockedVariant } from './product.ts';

/** The size and colour that a shopper is looking at. */
export interface Choice extends Options {
  /** The matching variant, or undefined if this size is not made in this colour. */
  variant: StockedVariant | undefined;
  /** True if the shopper picked a size or colour, and false if both were preselected. */
  isPicked: boolean;
  variantIn(size: string): StockedVariant | undefined;
}

interface ChoiceInputs {
  /** The options that the page's URL or a catalogue filter asks for. */
  asked?: Partial<Options>;
  /** The options that were on screen when the shopper acted. They stay selected when newer stock figures arrive. */
  seen?: Options | null;
  /** The options that the shopper clicked. */
  picked?: Partial<Options>;
}

/**
 * Selects a size and colour. In order of preference: `picked`, `asked`, `seen`, and then the first variant in
 * stock.
 */
export function choiceOf(
  variants: readonly StockedVariant[],
  { asked = {}, seen, picked = {} }: ChoiceInputs = {},
): Choice {
  const withLiveState = { size: asked.size || seen?.size, color: asked.color || seen?.color };
  const wanted =
    asked.size || asked.color
      ? (chooseVariant(variants, withLiveState) ?? chooseVariant(variants, asked))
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
