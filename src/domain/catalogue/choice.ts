import { chooseVariant, describeOptions, type Options, type StockedVariant, sizesOf } from './product.ts';

/** The size and colour that a shopper is looking at. */
export interface Choice extends Options {
  /** The matching variant, or undefined if no size is chosen or this size is not made in this colour. */
  variant: StockedVariant | undefined;
  /** True if the shopper picked a size or colour, and false if both were preselected. */
  isPicked: boolean;
  /**
   * 'adding' while this size and colour is being added to the bag, and 'waiting' while the shopper waits for other
   * shoppers' checkouts to release a unit.
   */
  activity: 'adding' | 'waiting' | null;
  variantIn(size: string): StockedVariant | undefined;
}

/** What a shopper has done with one product on a page. */
export interface ShopperActions {
  picked?: Options;
  /** The options, as `describeOptions` words them, of each add to the bag that has not been answered yet. */
  adding?: string[];
  /** Other shoppers' checkouts hold all of the picked variant, and this shopper is waiting for a unit. */
  isWaiting?: boolean;
}

/**
 * Selects a size and colour: what the shopper picked, else what the page's URL or a catalogue filter `asked` for, else
 * the first variant in stock. With `mustChooseSize`, a size among several is never preselected.
 */
export function choiceOf(
  variants: readonly StockedVariant[],
  asked: Partial<Options> = {},
  { picked, adding = [], isWaiting }: ShopperActions = {},
  mustChooseSize = false,
): Choice {
  const wanted = asked.size || asked.color ? chooseVariant(variants, asked) : undefined;
  const { size: offered, color = null } = picked ?? wanted ?? chooseVariant(variants, {}) ?? {};
  const isUnchosen = mustChooseSize && !picked && offered !== asked.size && sizesOf(variants).length > 1;
  const size = isUnchosen ? null : offered || null;
  const variantIn = (each: string | null): StockedVariant | undefined =>
    variants.find((variant) => variant.size === each && variant.color === color);
  const waiting = isWaiting ? 'waiting' : null;
  return {
    size,
    color,
    variant: variantIn(size),
    isPicked: picked !== undefined,
    activity: adding.includes(describeOptions({ size, color })) ? 'adding' : waiting,
    variantIn,
  };
}

export function optionsIn(query: string): Partial<Options> {
  const params = new URLSearchParams(query);
  return { size: params.get('size'), color: params.get('color') };
}
