import { useCallback, useEffect, useState } from 'react';
import { api, asApiError, send, type ApiError } from '../../client/api.ts';
import { bagChannel } from '../../client/bag-count.ts';
import { refreshBag } from '../../client/bag.ts';
import { track } from '../../client/pixels/track.ts';
import { toast } from '../../client/toast.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';

type Confirmation = { receipt: Receipt } | { error: ApiError } | 'checking' | 'no payment';

/**
 * Asks the server to confirm the payment named in the URL, which creates its order if that has not happened
 * yet. Returns the result, and a function that tries again.
 */
export function useConfirmation(): [Confirmation, () => void] {
  const [confirmation, setConfirmation] = useState<Confirmation>('checking');

  const check = useCallback(async (): Promise<void> => {
    const params = new URLSearchParams(location.search);
    const paymentIntentId = params.get('payment_intent');
    if (!paymentIntentId) return setConfirmation('no payment');
    // Stripe's redirect adds the client secret to the URL. Remove it, so that it does not stay in the
    // browser's history.
    history.replaceState(null, '', `?${new URLSearchParams({ payment_intent: paymentIntentId })}`);

    setConfirmation('checking');
    try {
      const receipt = await send(() => api.checkout.confirm.$post({ json: { paymentIntentId } }));
      await refreshBag();
      bagChannel?.postMessage({ paid: paymentIntentId });
      setConfirmation({ receipt });
      track('purchase', { lines: receipt.lines, total: receipt.totals.total, orderNumber: receipt.number });
      if (params.has('payment_intent_client_secret'))
        toast('Payment Successful', 'Thank you for your purchase!');
    } catch (error) {
      setConfirmation({ error: asApiError(error) });
    }
  }, []);

  useEffect(() => void check(), [check]);
  return [confirmation, () => void check()];
}
