import { useEffect, useRef, useState } from 'react';
import { addItem } from '../../../client/bag.ts';
import { $scene, refreshLive } from '../../../client/live.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { Handles } from '../../../components/catalogue/product/handles.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { describeItem, mayBeHad } from '../../../domain/catalogue/product.ts';
import { countOf } from '../../../domain/words.ts';
import { useChange } from '../../use-change.ts';
import { usePatience } from '../../use-patience.ts';
import type { Picking } from './use-choice.ts';

/** `noun` is what the toasts call the bag: cards say "bag", the product page says "cart". */
export function useAdd(product: Card, { choice, form, pick }: Picking, noun: 'bag' | 'cart'): Handles {
  const { sending: adding, run } = useChange();
  const { variant } = choice;
  /** The SKU to add as soon as one comes back from other bags. */
  const [awaited, setAwaited] = useState<string | null>(null);
  const isWaiting = usePatience(awaited === variant?.sku && mayBeHad(variant), () => void lookAgain());

  const stillAwaited = useRef<string | null>(null);
  useEffect(() => {
    stillAwaited.current = isWaiting ? awaited : null;
  });

  /** By the CDN's copy of the stock, so that those who wait cost the shop nothing. */
  async function lookAgain(): Promise<void> {
    await refreshLive([product.id]);
    // Meanwhile they may have stopped waiting, or picked another size.
    const sku = stillAwaited.current;
    if (sku === awaited && sku && $scene.get().live[product.id]?.available[sku]) await add();
  }

  async function add(): Promise<void> {
    if (!variant) return;
    const error = await run(async (id) => {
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
    else if (error?.isRefusal) toastError('Unable to add to bag', error.sentence);
    else if (error) toastError('Error', `Failed to add item to ${noun}. Please try again.`);
  }

  const doing = isWaiting ? 'waiting' : undefined;
  return {
    form,
    pick,
    doing: adding ? 'adding' : doing,
    onSubmit(event) {
      event.preventDefault();
      setAwaited(null);
      if (!isWaiting) void add();
    },
  };
}
