import { useStore } from '@nanostores/react';
import { type RefObject, useEffect, useState } from 'react';
import { asApiError } from '../../client/api.ts';
import { $bag, bagSettled, clearBag, refreshBag, setQuantity } from '../../client/bag.ts';
import { toast, toastError } from '../../client/toast.ts';
import type { BagView } from '../../domain/bag/bag.ts';
import { describeItem } from '../../domain/catalogue/product.ts';
import { shortageMessage } from '../../domain/stock/stock-labels.ts';

export interface BagActions {
  step(lineId: number, by: 1 | -1): void;
  remove(lineId: number): void;
  clear(): void;
  checkOut(): void;
}

export function useBagPanel(
  root: RefObject<HTMLElement | null>,
): BagActions & { bag: BagView | null; clearing: BagView | null } {
  // Null on the server, where there is no cookie to read either.
  const bag = useStore($bag, { ssr: () => null });
  const [clearing, setClearing] = useState<BagView | null>(null);
  useEffect(() => void ($bag.get() ?? refreshBag()), []);

  /** The pressed button is about to go, and would take the focus out of the panel with it. */
  const keepFocus = (): void => root.current?.focus();

  function remove(lineId: number): void {
    keepFocus();
    setQuantity(lineId, 0).then(
      () => toast('Item removed', 'Item has been removed from your bag.'),
      () => toastError('Error', 'Failed to remove item from bag.'),
    );
  }

  function step(lineId: number, by: 1 | -1): void {
    const item = $bag.get()?.items.find(({ id }) => id === lineId);
    if (!item) return;
    const quantity = item.quantity + by;
    if (quantity === 0) return remove(lineId);
    if (by > 0 && quantity > item.available) {
      return toastError('Unable to add to bag', shortageMessage(describeItem(item), item.available));
    }
    setQuantity(lineId, quantity).catch((cause: unknown) => {
      const error = asApiError(cause);
      if (error.status === 409) return toastError('Unable to add to bag', error.sentence);
      console.error('The quantity could not be changed', error);
      toastError('Error', 'Failed to update item quantity.');
    });
  }

  function clear(): void {
    keepFocus();
    setClearing(bag);
    void clearBag()
      .then(
        () => toast('Bag cleared', 'All items have been removed from your bag.'),
        () => toastError('Error', 'Failed to clear bag.'),
      )
      .finally(() => setClearing(null));
  }

  function checkOut(): void {
    void bagSettled().then(() => {
      root.current?.closest('dialog')?.close();
      // The checkout page follows the bag by itself, and reloading it would lose what was typed.
      if (location.pathname !== '/checkout') location.assign('/checkout');
    });
  }

  return { bag, clearing, step, remove, clear, checkOut };
}
