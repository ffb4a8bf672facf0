import type { Ref, SubmitEvent } from 'react';
import type { Choice } from '../../../domain/catalogue/choice.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import type { Options } from '../../../domain/catalogue/product.ts';
/** What an island adds to a view. A page at rest has none of it. */
export interface Handles {
  /** For the form that holds the fields named "size" and "color". */
  form?: Ref<HTMLFormElement>;
  pick?(options: Partial<Options>): void;
  onSubmit?(event: SubmitEvent): void;
  doing?: 'adding' | 'waiting' | undefined;
}

/** A product as it is now, and what the shopper is looking at. */
export interface Shown<P extends Card = Card> {
  product: P;
  choice: Choice;
  handles?: Handles | undefined;
}

/** For a radio button. A tap on the one that was only suggested is a pick too, and makes no change event. */
export function picks(
  handles: Handles | undefined,
  options: Partial<Options>,
): Record<'onClick' | 'onChange', () => void> {
  const pick = (): void => handles?.pick?.(options);
  return { onClick: pick, onChange: pick };
}
