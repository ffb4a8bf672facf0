import type { InferResponseType } from 'hono/client';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, type ApiError, asApiError, insist, send } from '../../client/api.ts';
import { $bag, $bagChanges, loadBag } from '../../client/bag.ts';
import type { KnownDetails } from '../../domain/account.ts';

const start = api['create-payment-intent'].$post;

export interface OpenCheckout extends InferResponseType<typeof start> {
  /** By this browser's clock. */
  heldUntil: number;
  known: KnownDetails | null;
}

interface State {
  /** Kept while a later attempt fails, so that the form and what was typed in it stay. */
  checkout: OpenCheckout | null;
  status: 'loading' | 'queueing' | 'ready' | 'empty' | 'failed';
  error: ApiError | null;
}

const LOADING: State = { checkout: null, status: 'loading', error: null };

export interface CheckoutState extends State {
  /** Holds the bag as it is now. Null when that fails. */
  reopen(): Promise<OpenCheckout | null>;
}

export function useCheckout(): CheckoutState {
  const [state, setState] = useState(LOADING);
  const latest = useRef(0);

  const reopen = useCallback(async (): Promise<OpenCheckout | null> => {
    const turn = ++latest.current;
    const show = (next: Partial<State>): void => {
      if (turn === latest.current) setState((current) => ({ ...current, error: null, ...next }));
    };
    show({ status: 'loading' });
    try {
      await loadBag();
      if (!$bag.get()?.items.length) {
        show({ status: 'empty', checkout: null });
        return null;
      }
      // Filling in the form is a courtesy, so its failure must not stop a sale.
      const known = send(api.account.$get()).catch(() => null);
      const answer = await insist(
        () => start({ json: {} }),
        () => show({ status: 'queueing' }),
      );
      const heldUntil = Date.now() + answer.holdSecondsLeft * 1000;
      const checkout = { ...answer, heldUntil, known: await known };
      show({ status: 'ready', checkout });
      return checkout;
    } catch (cause) {
      const error = asApiError(cause);
      if (error.body.code === 'empty_bag') show({ status: 'empty', checkout: null });
      else show({ status: 'failed', error, ...(error.body.code === 'already_paid' && { checkout: null }) });
      return null;
    }
  }, []);

  useEffect(() => {
    void reopen();
    // Back from the success page must not show the form that was just paid.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (!persisted) return;
      setState(LOADING);
      void reopen();
    };
    addEventListener('pageshow', onShow);
    // Changes from another tab are not followed: the total never moves under the shopper's finger.
    const stopFollowing = $bagChanges.listen(() => void reopen());
    return () => {
      removeEventListener('pageshow', onShow);
      stopFollowing();
    };
  }, [reopen]);

  return { ...state, reopen };
}
