import { useEffect } from 'react';
import { api, read, send } from '../../client/api.ts';
import { $bag, $bagChanges, loadBag } from '../../client/bag.ts';
import { type CheckoutState, type Opener, useCheckout } from './use-checkout.ts';

const openBag: Opener = async (onBusy) => {
  await loadBag();
  if (!$bag.get()?.items.length) return null;
  // Filling in the form is a courtesy, so its failure must not stop a sale.
  const known = read(() => api.account.$get()).catch(() => null);
  const payable = await send(() => api['create-payment-intent'].$post({ json: {} }), onBusy);
  return { ...payable, known: await known };
};

export function useBagCheckout(): CheckoutState {
  const state = useCheckout(openBag);
  const { reopen } = state;
  // Changes from another tab are not followed: the total never moves under the shopper's finger.
  useEffect(() => $bagChanges.listen(() => void reopen()), [reopen]);
  return state;
}
