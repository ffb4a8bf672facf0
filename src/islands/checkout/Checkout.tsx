import './checkout.css';
import type { ReactNode } from 'react';
import type { ApiError } from '../../client/api.ts';
import { dialogCommand } from '../../components/controls/DialogHead.tsx';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { PaymentForm } from './PaymentForm.tsx';
import { useBagCheckout } from './use-bag-checkout.ts';

export function Checkout(): ReactNode {
  const state = useBagCheckout();
  const { checkout, status, error } = state;
  const tryAgain = (
    <button className="button" type="button" onClick={() => void state.reopen()}>
      Try Again
    </button>
  );

  if (checkout?.clientSecret) return <PaymentForm checkout={checkout} state={state} />;
  if (status === 'loading') return <Loading label="Preparing your checkout..." />;
  if (status === 'queueing')
    return <Loading label="Lots of people are checking out. We are still trying for you..." />;
  if (status === 'empty') {
    return (
      <Message title="Your cart is empty" text="Add something to your bag before checking out.">
        <a className="button" href="/products">
          Continue Shopping
        </a>
      </Message>
    );
  }
  if (!error || error.body.code === 'not_configured') {
    return (
      <Message title="Unable to process payment" text={error?.sentence}>
        {tryAgain}
      </Message>
    );
  }
  return <Obstacle error={error} tryAgain={tryAgain} />;
}

function Obstacle({ error, tryAgain }: { error: ApiError; tryAgain: ReactNode }): ReactNode {
  if (error.body.code === 'already_paid') {
    return (
      <Message title="Already paid" text={error.sentence}>
        <a className="button" href={`/payment-success?payment_intent=${String(error.body.paymentIntentId)}`}>
          See Your Order
        </a>
      </Message>
    );
  }
  if (error.isRefusal) {
    return (
      <Message title="We could not hold your items" text={error.sentence}>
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
