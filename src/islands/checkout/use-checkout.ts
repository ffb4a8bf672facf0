import { useCallback, useEffect, useRef, useState } from 'react';
import { asApiError, type ApiError } from '../../client/api.ts';
import type { KnownDetails } from '../../domain/customers/account.ts';
import type { CheckoutView } from '../../server/api/checkout-view.ts';
import type { Acceptance } from '../../server/checkout/quote-purchase.ts';

interface Opened extends CheckoutView {
  /** The customer's saved details, to prefill the form with. */
  known: KnownDetails | null;
  /** Set when the customer is paying for a quote instead of the bag. */
  quote?: Acceptance;
}

export interface OpenCheckout extends Opened {
  /** When the hold on the stock expires, in milliseconds by this browser's clock. */
  heldUntil: number;
}

/**
 * A function that asks the server to open a checkout. Its identity
 * must be stable between renders, because a new function opens the checkout again.
 */
export type Opener = (onBusy: () => void) => Promise<Opened>;

interface State {
  /** The open checkout. It is kept if reopening fails, so that the form stays mounted with what was typed. */
  checkout: OpenCheckout | null;
  status: 'loading' | 'queueing' | 'ready' | 'empty' | 'failed';
  error: ApiError | null;
}

const LOADING: State = { checkout: null, status: 'loading', error: null };

export interface CheckoutState extends State {
  /**
   * Opens the checkout again, holding stock for the order's current contents. Returns null if that fails or
   * there is nothing to pay for. `quietly` skips the loading state.
   */
  reopen(options?: { quietly: boolean }): Promise<OpenCheckout | null>;
  /** Like `reopen`, but skips the loading state and throws on failure instead of returning null. */
  reopenOrThrow(): Promise<OpenCheckout>;
  /** Stops the hold's countdown, after the server has released the items. */
  showHoldEnded(): void;
}

export function useCheckout(open: Opener): CheckoutState {
  const [state, setState] = useState(LOADING);
  const latest = useRef(0);

  const reopenOrThrow = useCallback(
    async ({ quietly = true } = {}): Promise<OpenCheckout> => {
      const turn = ++latest.current;
      const show = (next: Partial<State>): void => {
        if (turn === latest.current) setState((current) => ({ ...current, error: null, ...next }));
      };
      if (!quietly) show({ status: 'loading' });
      try {
        const opened = await open(() => show({ status: 'queueing' }));
        const checkout = { ...opened, heldUntil: Date.now() + opened.holdSecondsLeft * 1000 };
        show({ status: 'ready', checkout });
        return checkout;
      } catch (cause) {
        const error = asApiError(cause);
        if (error.body.code === 'empty_bag') show({ status: 'empty', checkout: null });
        else show({ status: 'failed', error, ...(error.body.code === 'already_paid' && { checkout: null }) });
        throw error;
      }
    },
    [open],
  );
  const reopen = useCallback(
    ({ quietly = false } = {}) => reopenOrThrow({ quietly }).catch(() => null),
    [reopenOrThrow],
  );

  useEffect(() => {
    void reopen();
    // Going Back from the success page can restore this page from the browser's cache. Start over, so that
    // the form that was just paid is not shown again.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (!persisted) return;
      setState(LOADING);
      void reopen();
    };
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [reopen]);

  const showHoldEnded = useCallback(
    (): void =>
      setState((current) => ({
        ...current,
        checkout: current.checkout && { ...current.checkout, heldUntil: 0 },
      })),
    [],
  );
  return { ...state, reopen, reopenOrThrow, showHoldEnded };
}
