import { useState, type SubmitEvent } from 'react';
import { addItem } from '../../../client/bag.ts';
import { $live, refreshLive } from '../../../client/live.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { describeItem, isInStock, mayBeHad } from '../../../domain/catalogue/product.ts';
import { countOf } from '../../../domain/words.ts';
import { useChange } from '../../use-change.ts';
import { usePatience } from '../../use-patience.ts';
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
  /** The SKU to add as soon as one comes back from other bags. */
  const [awaited, setAwaited] = useState<string | null>(null);
  const isWaiting = usePatience(awaited === variant?.sku && mayBeHad(variant), () => void lookAgain());
  const soldOut = variant ? !mayBeHad(variant) : !isInStock(product.variants);

  /** By the CDN's copy of the stock, so that those who wait cost the shop nothing. */
  async function lookAgain(): Promise<void> {
    await refreshLive([product.id]);
    if (awaited && $live.get()[product.id]?.available[awaited]) await add();
  }

  async function add(): Promise<void> {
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
    const isHeld = error?.body.code === 'in_other_bags' && error.body.free === 0;
    setAwaited(isHeld ? variant.sku : null);
    if (isHeld)
      toast(
        'In other bags',
        `Some may return in ${countOf(Number(error.body.minutes), 'minute')}. Keep this page open, and we will add one as soon as we can.`,
      );
    else if (error?.isRefusal) toastError('Unable to add to bag', error.sentence);
    else if (error) toastError('Error', `Failed to add item to ${noun}. Please try again.`);
  }

  const isComing = product.opensAt !== null;
  function label(): string {
    if (adding) return 'Adding...';
    if (isWaiting) return 'Waiting... Stop';
    if (isComing) return 'Coming soon';
    if (soldOut) return 'Out of Stock';
    if (variant?.heldUntil) return 'Wait for One';
    if (variant && product.shipsOn) return 'Pre-order';
    return variant ? 'Add to Bag' : 'Select Size First';
  }
  return {
    onSubmit(event) {
      event.preventDefault();
      if (isWaiting) setAwaited(null);
      else void add();
    },
    // A button that is really disabled loses the keyboard's focus, so while adding it only says that it is.
    button: {
      children: label(),
      disabled: isComing || soldOut || !variant,
      'aria-disabled': adding,
    },
  };
}
