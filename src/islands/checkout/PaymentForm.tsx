import { Lock } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { reveal } from '../../client/reveal.ts';
import { dialogCommand } from '../../components/controls/DialogHead.tsx';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { OrderSummary } from '../../components/orders/OrderSummary.tsx';
import { describeItem } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { CodeForm } from '../bag/CodeForm.tsx';
import { CustomerFields } from './CustomerFields.tsx';
import { HoldTimer } from './HoldTimer.tsx';
import { rememberPayment } from './paid.ts';
import { useCardForm } from './use-card-form.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';
import { usePurchase } from './use-purchase.ts';

export function PaymentForm({
  checkout,
  state,
}: {
  checkout: OpenCheckout;
  state: CheckoutState;
}): ReactNode {
  const { slot, card, retry } = useCardForm(checkout.publishableKey, checkout.totals.total);
  const readyCard = typeof card === 'object' && state.status === 'ready' ? card : null;
  const { sending: paying, failure, errors, onSubmit } = usePurchase(checkout, state, readyCard);
  const reopen = (): void => void state.reopen();
  const canPay = readyCard !== null && !paying;
  useEffect(() => rememberPayment(checkout.paymentIntentId), [checkout.paymentIntentId]);

  return (
    <div className="checkout">
      <section className="checkout__summary panel stack" aria-labelledby="summary">
        <h2 className="label" id="summary">
          Order Summary
        </h2>
        <BagNews checkout={checkout} />
        <OrderSummary lines={checkout.items} totals={checkout.totals} />
        {checkout.addsTax && checkout.totals.tax === 0 && (
          <p className="small muted">Any sales tax is shown before you pay.</p>
        )}
        {!checkout.quote && <CodeForm />}
        {state.status === 'ready' && (
          <HoldTimer key={checkout.heldUntil} until={checkout.heldUntil} onHoldAgain={reopen} />
        )}
      </section>

      <form className="stack stack--loose" onSubmit={onSubmit}>
        <fieldset>
          <legend className="label">Delivery, within the United States</legend>
          <CustomerFields known={checkout.known} errors={errors} />
        </fieldset>
        <fieldset>
          <legend className="label">Payment</legend>
          {card === 'failed' && (
            <Notice tone="error">
              Unable to process payment: the card form did not load.{' '}
              <button className="link" type="button" onClick={retry}>
                Try Again
              </button>
            </Notice>
          )}
          <div className="checkout__card" ref={slot} />
        </fieldset>

        <div className="stack">
          <Refused>{failure?.sentence}</Refused>
          {state.error && (
            <div className="notice notice--error" role="alert" tabIndex={-1} ref={reveal}>
              <p>{state.error.sentence}</p>
              <div className="row">
                <button className="text-button" type="button" {...dialogCommand('bag', 'show-modal')}>
                  Review Bag
                </button>
                <button className="text-button" type="button" onClick={reopen}>
                  Try Again
                </button>
              </div>
            </div>
          )}
          <button className="button" aria-disabled={!canPay}>
            <Lock />
            {paying ? 'Processing...' : `Complete Purchase · ${formatMoney(checkout.totals.total)}`}
          </button>
          <p className="small muted">
            Your card goes straight to Stripe; we never see its number. By paying you accept our{' '}
            <a href="/terms-of-service" target="_blank">
              terms
            </a>
            .
          </p>
        </div>
      </form>
    </div>
  );
}

/** What changed in the catalogue while the bag was waiting. */
function BagNews({ checkout: { items, withdrawn } }: { checkout: OpenCheckout }): ReactNode {
  const news = [
    ...withdrawn.map(({ name }) => `${name} is no longer available, and is not in this order.`),
    ...items.flatMap((item) =>
      typeof item.previousPrice !== 'number'
        ? []
        : `The price of ${describeItem(item)} changed from ${formatMoney(item.previousPrice)} to ${formatMoney(item.unitPrice)}.`,
    ),
  ];
  return news.length > 0 && <p className="notice">{news.join(' ')}</p>;
}
