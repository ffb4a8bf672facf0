import type { SubmitEvent } from 'react';
import { addItem } from '../../../client/bag.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { describeItem, isInStock } from '../../../domain/catalogue/product.ts';
import { useChange } from '../../use-change.ts';
import type { Choice } from './use-choice.ts';

interface Add {
  onSubmit(event: SubmitEvent): void;
  /** For the submit button. */
  button: { children: string; disabled: boolean; 'aria-disabled': boolean };
}

/** `noun` is what the toasts call the bag: cards say "bag", the product page says "cart". */
export function useAdd(product: Card, choice: Choice, noun: 'bag' | 'cart'): Add {
  const { sending: adding, run } = useChange();
  const { variant } = choice;
  const soldOut = variant ? variant.available === 0 : !isInStock(product.variants);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!variant) return;
    const error = await run(async (id) => {
      choice.pick({});
      await addItem(id, product.id, variant);
      toast(
        `Added to ${noun}`,
        `${describeItem({ ...variant, name: product.name })} has been added to your ${noun}.`,
        { textContent: 'Checkout', href: '/checkout' },
      );
    });
    if (error?.isRefusal) toastError('Unable to add to bag', error.sentence);
    else if (error) toastError('Error', `Failed to add item to ${noun}. Please try again.`);
  }

  const isComing = product.opensAt !== null;
  function label(): string {
    if (adding) return 'Adding...';
    if (isComing) return 'Coming soon';
    if (soldOut) return 'Out of Stock';
    return variant ? 'Add to Bag' : 'Select Size First';
  }
  return {
    onSubmit: (event) => void add(event),
    // A button that is really disabled loses the keyboard's focus, so while adding it only says that it is.
    button: {
      children: label(),
      disabled: isComing || soldOut || !variant,
      'aria-disabled': adding,
    },
  };
}
