import { track } from '../../client/pixels/track.ts';
import { countStep } from '../../client/visits.ts';
import './checkout.css';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ApiError } from '../../client/api.ts';
import { dialogCommand } from '../../components/controls/dialog-command.ts';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import type { CountryForm } from '../../domain/customers/address.ts';
import { CountryForms } from '../address/AddressFields.tsx';
import { island } from '../Boundary.tsx';
import { useLoaded } from '../use-loaded.ts';
import { useStockRetry } from '../use-stock-retry.ts';
import { PaymentForm } from './PaymentForm.tsx';
import { confirmRememberedPayment, successPath } from '../payment/payment-result.ts';
import { useBagCheckout } from './use-bag-checkout.ts';

export const Checkout = island(function Checkout({
  countryForms,
}: {
  countryForms: CountryForm[];
}): ReactNode {
  const state = useBagCheckout();
  const { checkout, status, error } = state;
  const isTrying = useStockRetry(
    error?.body.code === 'in_other_bags' || error?.body.code === 'unavailable',
    () => void state.reopen({ quietly: true }),
  );
  const opened = useRef(false);
  useEffect(() => {
    if (!checkout?.publishableKey || opened.current) return;
    opened.current = true;
    countStep('checkout');
    track('checkout', { lines: checkout.items, total: checkout.totals.total });
  }, [checkout]);
  const tryAgain = (
    <button className="button" type="button" onClick={() => void state.reopen()}>
      Try Again
    </button>
  );

  if (checkout?.publishableKey) {
    return (
      <CountryForms value={countryForms}>
        <PaymentForm checkout={checkout} state={state} />
      </CountryForms>
    );
  }
  if (status === 'loading') return <Loading label="Preparing your checkout..." />;
  if (status === 'queueing')
    return <Loading label="Lots of people are checking out. We are still trying for you..." />;
  if (status === 'empty') return <EmptyBag />;
  if (!error || error.body.code === 'not_configured') {
    return (
      <Message title="Unable to process payment" text={error?.userMessage}>
        {tryAgain}
      </Message>
    );
  }
  return <CheckoutError error={error} tryAgain={tryAgain} isTrying={isTrying} />;
});

/**
 * Shown when the bag is empty. If a payment from this page is what emptied it, links to that order instead.
 */
function EmptyBag(): ReactNode {
  const { data: paid } = useLoaded(confirmRememberedPayment);
  if (paid) return <AlreadyPaid paymentIntentId={paid} />;
  return (
    <Message title="Your cart is empty" text="Add something to your bag before checking out.">
      <a className="button" href="/products">
        Continue Shopping
      </a>
    </Message>
  );
}

function AlreadyPaid({ paymentIntentId }: { paymentIntentId: string }): ReactNode {
  return (
    <Message title="Already paid" text="Your payment went through, and its order is confirmed.">
      <a className="button" href={successPath(paymentIntentId)}>
        See Your Order
      </a>
    </Message>
  );
}

function CheckoutError({
  error,
  tryAgain,
  isTrying,
}: {
  error: ApiError;
  tryAgain: ReactNode;
  isTrying: boolean;
}): ReactNode {
  if (error.body.code === 'already_paid')
    return <AlreadyPaid paymentIntentId={String(error.body.paymentIntentId)} />;
  if (error.isRefusal) {
    return (
      <Message
        title="We could not hold your items"
        text={error.userMessage + (isTrying ? ' While this page is open, we keep trying for you.' : '')}
      >
        {tryAgain}
        <button className="button button--outline" type="button" {...dialogCommand('bag', 'show-modal')}>
          Review Bag
        </button>
      </Message>
    );
  }
  return (
    <Message title="Payment Error" text="Failed to initialize payment. Please try again.">
      {tryAgain}
      <a className="button button--outline" href="/">
        Return to Home
      </a>
    </Message>
  );
}
