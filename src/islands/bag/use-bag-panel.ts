import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { asApiError } from '../../client/api.ts';
import { countInCookie } from '../../client/bag-count.ts';
import {
  $bag,
  $bagFailed,
  addItem,
  bagSettled,
  clearBag,
  isBagChanging,
  refreshBag,
  setQuantity,
} from '../../client/bag.ts';
import { refreshShownProducts } from '../../client/live.ts';
import { dismissPageToast, toast, toastError } from '../../client/toast.ts';
import type { BagItem, BagView } from '../../domain/bag/bag.ts';
import { describeItem } from '../../domain/catalogue/product.ts';
import { shortageMessage } from '../../domain/stock/stock-labels.ts';
import { useOpenDialog } from './use-open-dialog.ts';

const POLL_EVERY_MS = 10_000;
/**
 * The most times that an open panel reloads the bag, so that a forgotten tab does not call the API all night.
 */
const MAX_POLLS = 60;

export interface BagActions {
  step(lineId: number, by: 1 | -1): void;
  remove(lineId: number): void;
  putBack(item: BagItem): void;
  clear(): void;
  checkOut(): void;
}

interface BagPanelState extends BagActions {
  bag: BagView | null;
  isOpen: boolean;
  failed: boolean;
  /** While "Clear Bag" is in progress, the bag as it was before. Otherwise null. */
  clearing: BagView | null;
  /**
   * The lines to show. A removed or restored line keeps its position until the panel closes, so that another
   * line does not slide under the shopper's finger.
   */
  lines: { item: BagItem; isRemoved: boolean }[];
}

export function useBagPanel(root: RefObject<HTMLElement | null>): BagPanelState {
  // The bag is null during server rendering, where there is no cookie to read.
  const bag = useStore($bag, { ssr: () => null });
  const [clearing, setClearing] = useState<BagView | null>(null);
  const failed = useStore($bagFailed, { ssr: () => false });
  const [removed, setRemoved] = useState<BagItem[]>([]);
  const restoring = useRef(new Set<string>());
  const isOpen = useOpenDialog(root);
  useEffect(() => {
    if (!isOpen) return;
    // Dismiss any toast on the page. The panel becomes non-modal while an Apple Pay or Google Pay dialog is open,
    // and the toast would then cover the panel.
    dismissPageToast();
    let pollsLeft = MAX_POLLS;
    const poll = (): void => {
      if (document.hidden || pollsLeft-- <= 0) return;
      if (!$bag.get() || countInCookie() > 0) void refreshBag().then(refreshShownProducts);
    };
    poll();
    const timer = setInterval(poll, POLL_EVERY_MS);
    return () => {
      clearInterval(timer);
      setRemoved([]);
    };
  }, [isOpen]);

  /**
   * Moves the focus to the panel. Called before the clicked button is removed, which would drop the focus
   * outside it.
   */
  const keepFocus = (): void => root.current?.focus();

  function remove(lineId: number): void {
    keepFocus();
    const going = $bag.get()?.items.filter(({ id }) => id === lineId) ?? [];
    setRemoved((earlier) => [...earlier, ...going]);
    setQuantity(lineId, 0).then(
      () => toast('Item removed', 'Item has been removed from your bag.'),
      () => toastError('Error', 'Failed to remove item from bag.'),
    );
  }

  async function putBack(item: BagItem): Promise<void> {
    keepFocus();
    if (restoring.current.has(item.sku)) return;
    restoring.current.add(item.sku);
    try {
      await addItem(item);
      // A restored item normally replaces its removed line by having the same SKU. A gift card gets a new SKU each
      // time it is added, so its removed line must be dropped here.
      if (item.gift) setRemoved((earlier) => earlier.filter(({ sku }) => sku !== item.sku));
    } catch (error) {
      toastError('Unable to add to bag', asApiError(error).userMessage);
    }
    restoring.current.delete(item.sku);
  }

  function step(lineId: number, by: 1 | -1): void {
    const item = $bag.get()?.items.find(({ id }) => id === lineId);
    if (!item) return;
    const quantity = item.quantity + by;
    if (quantity === 0) return remove(lineId);
    // `available` may be out of date after a restock, so a single click always asks the server. Only rapid
    // clicks past the limit are rejected here.
    if (by > 0 && quantity > item.available && isBagChanging()) {
      return toastError('Unable to add to bag', shortageMessage(describeItem(item), item.available));
    }
    setQuantity(lineId, quantity).catch((cause: unknown) => {
      const error = asApiError(cause);
      if (error.status === 409) return toastError('Unable to add to bag', error.userMessage);
      console.error('The quantity could not be changed', error);
      toastError('Error', 'Failed to update item quantity.');
    });
  }

  function clear(): void {
    keepFocus();
    setClearing(bag);
    setRemoved([]);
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
      // The checkout page picks up bag changes by itself, and reloading it would lose what was typed.
      if (location.pathname !== '/checkout') location.assign('/checkout');
    });
  }

  const items = bag?.items ?? [];
  const placeOf = (item: BagItem): number => (removed.find(({ sku }) => sku === item.sku) ?? item).id;
  const lines = [...new Map([...removed, ...items].map((item) => [item.sku, item])).values()]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((item) => ({ item, isRemoved: !items.includes(item) }));
  return {
    bag,
    isOpen,
    failed,
    clearing,
    lines,
    step,
    remove,
    putBack: (item) => void putBack(item),
    clear,
    checkOut,
  };
}
