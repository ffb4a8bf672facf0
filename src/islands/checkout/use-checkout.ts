import { useCallback, useEffect, useRef, useState } from 'react';
import { asApiError, type ApiError } from '../../client/api.ts';
import type { KnownDetails } from '../../domain/customers/account.ts';
import type { Payable } from '../../server/api/payable.ts';
import type { Acceptance } from '../../server/checkout/quote-purchase.ts';

interface Opened extends Payable {
  known: KnownDetails | null;
  /** Set when it is a quote that is being paid, and not the bag. */
  quote?: Acceptance;
}

export interface OpenCheckout extends Opened {
  /** By this browser's clock. */
  heldUntil: number;
}

/** Asks the server for a checkout. Null when there is nothing to pay for. It must be stable. */
export type Opener = (onBusy: () => void) => Promise<Opened | null>;

interface State {
  /** Kept while a later attempt fails, so that the form and what was typed in it stay. */
  checkout: OpenCheckout | null;
  status: 'loading' | 'queueing' | 'ready' | 'empty' | 'failed';
  error: ApiError | null;
}

const LOADING: State = { checkout: null, status: 'loading', error: null };

export interface CheckoutState extends State {
  /** Holds the order as it is now. Null when that fails. `quietly` leaves the page as it is meanwhile. */
  reopen(options?: { quietly: boolean }): Promise<OpenCheckout | null>;
}

export function useCheckout(open: Opener): CheckoutState {
  const [state, setState] = useState(LOADING);
  const latest = useRef(0);

  const reopen = useCallback(
    async ({ quietly = false } = {}): Promise<OpenCheckout | null> => {
      const turn = ++latest.current;
      const show = (next: Partial<State>): void => {
        if (turn === latest.current) setState((current) => ({ ...current, error: null, ...next }));
      };
      if (!quietly) show({ status: 'loading' });
      try {
        const opened = await open(() => show({ status: 'queueing' }));
        const checkout = opened && { ...opened, heldUntil: Date.now() + opened.holdSecondsLeft * 1000 };
        show({ status: checkout ? 'ready' : 'empty', checkout });
        return checkout;
      } catch (cause) {
        const error = asApiError(cause);
        if (error.body.code === 'empty_bag') show({ status: 'empty', checkout: null });
        else show({ status: 'failed', error, ...(error.body.code === 'already_paid' && { checkout: null }) });
        return null;
      }
    },
    [open],
  );

  useEffect(() => {
    void reopen();
    // Back from the success page must not show the form that was just paid.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (!persisted) return;
      setState(LOADING);
      void reopen();
    };
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [reopen]);

  return { ...state, reopen };
}
