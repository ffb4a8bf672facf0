import { useEffect } from 'react';
import { addToBag } from '../../../client/adding/add-to-bag.ts';
import { $liveState, refreshLive, updateActions } from '../../../client/live.ts';
import type { ItemToAdd } from '../../../client/unanswered-adds.ts';
import type { Choice } from '../../../domain/catalogue/choice.ts';
import { describeOptions, isAvailableOrHeld } from '../../../domain/catalogue/product.ts';
import { useStockRetry } from '../../use-stock-retry.ts';

/**
 * Waits for an item whose remaining units are all reserved by other shoppers' checkouts. While the shopper
 * chooses to wait, this polls the stock, and adds the item to the bag once a unit is free.
 */
export function useWaitForUnit(item: ItemToAdd, { activity, variant }: Choice): void {
  const { productId, sku = '' } = item;
  const isWaiting = activity === 'waiting';
  const isRetrying = useStockRetry(isWaiting && isAvailableOrHeld(variant), () => void addIfFree());
  useEffect(() => {
    if (isWaiting && !isRetrying) stopWaiting(productId);
  }, [isWaiting, isRetrying, productId]);

  /** The check reads the CDN's cached stock, so that waiting shoppers put no load on the server. */
  async function addIfFree(): Promise<void> {
    await refreshLive([productId]);
    // During the request, the shopper may have stopped waiting or picked another size.
    const { live, actions } = $liveState.get();
    const { isWaiting: isStillWaiting, picked = item } = actions[productId] ?? {};
    if (
      !isStillWaiting ||
      describeOptions(picked) !== describeOptions(item) ||
      !live[productId]?.available[sku]
    )
      return;
    stopWaiting(productId);
    await addToBag(item);
  }
}

function stopWaiting(productId: number): void {
  updateActions(productId, () => ({ isWaiting: false }));
}
