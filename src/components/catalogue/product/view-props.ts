import type { Ref, SubmitEvent } from 'react';
import type { Choice } from '../../../domain/catalogue/choice.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import type { Options } from '../../../domain/catalogue/product.ts';
/**
 * The event handlers and state that make a product card or page interactive. Absent until React has loaded.
 */
export interface ProductControls {
  /** A ref for the form that holds the fields named "size" and "color". */
  form?: Ref<HTMLFormElement>;
  pick?(options: Partial<Options>): void;
  onSubmit?(event: SubmitEvent): void;
  /**
   * "adding" while an add-to-bag request runs. "waiting" while other shoppers' checkouts hold all the stock.
   */
  activity?: 'adding' | 'waiting' | undefined;
}

/**
 * The props that all parts of a product card or page take: the up-to-date product, and the selected size and
 * colour.
 */
export interface ShownProduct<P extends Card = Card> {
  product: P;
  choice: Choice;
  controls?: ProductControls | undefined;
}

/**
 * The handlers for a size or colour radio button. `onClick` is needed too, because clicking the preselected
 * option counts as the shopper's own choice but fires no change event.
 */
export function pickHandlers(
  controls: ProductControls | undefined,
  options: Partial<Options>,
): Record<'onClick' | 'onChange', () => void> {
  const pick = (): void => controls?.pick?.(options);
  return { onClick: pick, onChange: pick };
}
