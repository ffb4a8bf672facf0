import { api, ApiError, asApiError, refusal, send } from '../../client/api.ts';
import { toastError } from '../../client/toast.ts';
import type { Customer } from '../../domain/customers/customer.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import { type FormState, useForm } from '../use-form.ts';
import { customerIn } from './CustomerFields.tsx';
import { successPath, wasPaid } from './paid.ts';
import type { CardForm } from './use-card-form.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';

const UNKNOWN =
  'We could not find out whether your payment went through. Please press Complete Purchase again: you cannot be charged twice.';

/** The checkout form. A press that does not end in an order ends in a failure that says why. */
export function usePurchase(
  checkout: OpenCheckout,
  { reopen, showTotals }: CheckoutState,
  card: CardForm | null,
): FormState {
  const { paymentIntentId, clientSecret, sendsMail, quote } = checkout;

  function fail(message = 'Your payment did not go through.'): never {
    toastError('Payment Failed', message);
    throw refusal(message);
  }

  /** An answer may have been lost, or another tab may have paid. Never resolves if so. */
  async function leaveIfPaid(): Promise<void> {
    const isPaid = await wasPaid(paymentIntentId).catch(() => Promise.reject(refusal(UNKNOWN)));
    if (!isPaid) return;
    location.assign(successPath(paymentIntentId));
    await new Promise(() => undefined);
  }

  /** Nothing is charged on new terms until the shopper has seen them and pressed again. */
  async function holdAgain(reason: string): Promise<void> {
    const fresh = await reopen();
    if (!fresh) return;
    const total = formatMoney(fresh.totals.total);
    throw refusal(
      `${reason} Your items are held again and the total is ${total}. Press Complete Purchase to pay.`,
    );
  }

  async function pay({ stripe, elements }: CardForm, customer: Customer): Promise<void> {
    // First, because a wallet's sheet may open only straight after the press.
    const checked = await elements.submit();
    if (checked.error) fail(checked.error.message);

    const saved = await send(() =>
      api.checkout.details.$put({ json: { paymentIntentId, quote, ...customer } }),
    ).catch(asApiError);
    if (saved instanceof ApiError) {
      if (saved.status !== 409 && saved.body.code !== 'empty_bag') throw saved;
      await leaveIfPaid();
      return holdAgain(saved.sentence);
    }
    if (saved.totals.total !== checkout.totals.total) {
      showTotals(saved.totals);
      throw refusal(
        `With tax for this address, the total is ${formatMoney(saved.totals.total)}. Press Complete Purchase to pay.`,
      );
    }

    const { name, email } = customer;
    const { postalCode, ...address } = customer.address;
    // On success Stripe leaves for the return address, and this never resolves.
    const { error } = await stripe
      .confirmPayment({
        elements,
        clientSecret,
        confirmParams: {
          return_url: `${location.origin}/payment-success`,
          shipping: { name, address: { ...address, postal_code: postalCode, country: 'US' } },
          payment_method_data: { billing_details: { name, email } },
          ...(!sendsMail && { receipt_email: email }),
        },
      })
      .catch(() => ({ error: null }));
    if (error?.type !== 'card_error') await leaveIfPaid();
    if (error?.code === 'payment_intent_unexpected_state')
      return holdAgain('That payment was no longer open.');
    fail(error?.message);
  }

  return useForm(async ({ form }) => {
    if (card) await pay(card, customerIn(form));
  });
}
