import { useEffect } from 'react';
import { api, read, send } from '../../client/api.ts';
import { bagChannel } from '../../client/bag-count.ts';
import { $bagChanges } from '../../client/bag.ts';
import { rememberPayment } from '../payment/payment-result.ts';
import { type CheckoutState, type Opener, useCheckout } from './use-checkout.ts';

const HOLD_CHECK_MS = 20_000;

const openBag: Opener = async (onBusy) => {
  // Saved details only prefill the form, so failing to load them must not stop the sale.
  const known = read(() => api.account.$get()).catch(() => null);
  const view = await send(() => api.checkout.$post({ json: {} }), onBusy);
  return { ...view, known: await known };
};

export function useBagCheckout(): CheckoutState {
  const state = useCheckout(openBag);
  const { reopen, showHoldEnded } = state;
  const heldUntil = state.checkout?.heldUntil ?? 0;

  // Staff can release the stock that this checkout holds before its countdown ends. So ask the server whether it
  // is still held, at intervals and whenever the shopper returns to the tab.
  useEffect(() => {
    let isCurrent = true;
    async function check(): Promise<void> {
      if (document.hidden || Date.now() > heldUntil) return;
      const bag = await read(() => api.bag.$get()).catch(() => null);
      if (isCurrent && bag && !bag.isHeld) showHoldEnded();
    }
    const timer = setInterval(check, HOLD_CHECK_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [heldUntil, showHoldEnded]);

  // Reopen the checkout when this tab changes the bag. Changes in other tabs are ignored, so that the total
  // never changes just as the shopper clicks to pay.
  useEffect(() => $bagChanges.listen(() => void reopen()), [reopen]);
  // When another tab reports a payment, reopen the checkout, so that this tab stops offering to pay for the
  // same bag.
  useEffect(() => {
    function onMessage({ data }: MessageEvent<{ paid?: string }>): void {
      if (!data.paid) return;
      rememberPayment(data.paid);
      void reopen();
    }
    bagChannel?.addEventListener('message', onMessage);
    return () => bagChannel?.removeEventListener('message', onMessage);
  }, [reopen]);
  return state;
}
