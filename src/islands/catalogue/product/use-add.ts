import { useEffect, useRef, useState } from 'react';
import { addItem } from '../../../client/bag.ts';
import { $liveState, refreshLive } from '../../../client/live.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { ProductControls } from '../../../components/catalogue/product/view-props.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { describeItem, isAvailableOrHeld } from '../../../domain/catalogue/product.ts';
import { countOf } from '../../../domain/words.ts';
import { useChange } from '../../use-change.ts';
import { useStockRetry } from '../../use-stock-retry.ts';
import type { ChoiceState } from './use-choice.ts';

/**
 * The add-to-bag logic of a product card or page. If other shoppers' checkouts hold all the stock, it polls
 * and adds the item once a unit is free. `noun` is the word used in toasts: "bag" on cards, "cart" on the
 * product page.
 */
export function useAddToBag(
  product: Card,
  { choice, form, pick }: ChoiceState,
  noun: 'bag' | 'cart',
): ProductControls {
  const { sending: adding, run } = useChange();
  const { variant } = choice;
  /** The SKU to add automatically as soon as another shopper's checkout releases a unit. */
  const [awaited, setAwaited] = useState<string | null>(null);
  const isWaiting = useStockRetry(
    awaited === variant?.sku && isAvailableOrHeld(variant),
    () => void addIfBackInStock(),
  );

  const stillAwaited = useRef<string | null>(null);
  useEffect(() => {
    stillAwaited.current = isWaiting ? awaited : null;
  });

  /**
   * Adds the awaited item if it is back in stock. The check reads the CDN's cached stock, so that waiting
   * shoppers put no load on the server.
   */
  async function addIfBackInStock(): Promise<void> {
    await refreshLive([product.id]);
    // During the request, the shopper may have stopped waiting or picked another size.
    const sku = stillAwaited.current;
    if (sku === awaited && sku && $liveState.get().live[product.id]?.available[sku]) await add();
  }

  async function add(): Promise<void> {
    if (!variant) return;
    const error = await run(async (id) => {
      // Pin the current size and colour, so that a change in stock cannot switch the selection.
      pick({});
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
    else if (error?.isRefusal) toastError('Unable to add to bag', error.userMessage);
    else if (error) toastError('Error', `Failed to add item to ${noun}. Please try again.`);
  }

  const activity = isWaiting ? 'waiting' : undefined;
  return {
    form,
    pick,
    activity: adding ? 'adding' : activity,
    onSubmit(event) {
      event.preventDefault();
      setAwaited(null);
      if (!isWaiting) void add();
    },
  };
}
