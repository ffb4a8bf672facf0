import { useEffect } from 'react';
import { api, read, send } from '../../client/api.ts';
import { $bag, $bagChanges, loadBag } from '../../client/bag.ts';
import { type CheckoutState, type Opener, useCheckout } from './use-checkout.ts';

const openBag: Opener = async (onBusy) => {
  await loadBag();
  if (!$bag.get()?.items.length) return null;
  // Saved details only prefill the form, so failing to load them must not stop the sale.
  const known = read(() => api.account.$get()).catch(() => null);
  const payable = await send(() => api['create-payment-intent'].$post({ json: {} }), onBusy);
  return { ...payable, known: await known };
};

export function useBagCheckout(): CheckoutState {
  const state = useCheckout(openBag);
  const { reopen } = state;
  // Reopen the checkout when this tab changes the bag. Changes in other tabs are ignored, so that the total
  // never changes just as the shopper clicks to pay.
  useEffect(() => $bagChanges.listen(() => void reopen()), [reopen]);
  return state;
}
