import { jsonOrThrow, api, ApiError, asApiError, refusal, send } from '../../client/api.ts';
import { toastError } from '../../client/toast.ts';
import { stripeAddress } from '../../domain/customers/address.ts';
import type { Address, Profile } from '../../domain/customers/customer.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import { readCustomer } from '../address/CustomerFields.tsx';
import { useForm, type FormState, type Submission } from '../use-form.ts';
import { successPath, confirmOrder } from './paid.ts';
import type { CardForm } from './use-card-form.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';
import type { DeliveryState } from './use-delivery.ts';

const UNKNOWN =
  'We could not find out whether your payment went through. Please press Complete Purchase again: you cannot be charged twice.';

/**
 * Handles submitting the checkout form. Each submission ends in an order or in an error that says why not.
 */
export function usePurchase(
  checkout: OpenCheckout,
  { reopen }: CheckoutState,
  /** Null until the form can be submitted. `card` is null only when there is nothing to pay. */
  ready: { delivery: DeliveryState; card: CardForm | null } | null,
): FormState {
  const { paymentIntentId, sendsMail, quote } = checkout;

  function fail(message = 'Your payment did not go through.'): never {
    toastError('Payment Failed', message);
    throw refusal(message);
  }

  /**
   * Asks the server to confirm the order. That places a free order, and also finds a payment whose response
   * was lost or that another tab made. If the order exists, this goes to the success page and never resolves.
   */
  async function confirmOrderAndRedirect(): Promise<void> {
    const isPaid = await confirmOrder(paymentIntentId).catch(() => Promise.reject(refusal(UNKNOWN)));
    if (!isPaid) return;
    location.assign(successPath(paymentIntentId));
    await new Promise(() => undefined);
  }

  /**
   * Holds the stock again, then throws an error that states the new total. Nothing is charged until the
   * shopper has seen that total and submitted again.
   */
  async function holdAgain(reason: string): Promise<void> {
    const fresh = await reopen();
    if (!fresh) return;
    const { totals } = fresh.offers.find(({ rate }) => rate?.id === ready?.delivery.rate?.id) ?? fresh;
    const total = formatMoney(totals.total) + (fresh.addsTax && totals.total > 0 ? ' before tax' : '');
    throw refusal(
      `${reason} Your items are held again and the total is ${total}. Press Complete Purchase to pay.`,
    );
  }

  async function order(
    { form, value }: Submission,
    { rate, totals, showTotals }: DeliveryState,
    card: CardForm | null,
  ): Promise<void> {
    const isFree = totals.total === 0;
    // This must come first, because an Apple Pay or Google Pay sheet may open only straight after the click.
    const checked = isFree ? null : await card?.elements.submit();
    if (checked?.error) fail(checked.error.message);

    const { address: typed, ...profile } = readCustomer(form);
    const address = rate?.pickUp ? undefined : typed;
    const json = {
      paymentIntentId,
      quote,
      ...profile,
      address,
      rate: rate?.id,
      phone: value('phone'),
      note: value('note'),
    };
    const saved = await send(() => api.checkout.details.$put({ json })).catch(asApiError);
    if (saved instanceof ApiError) {
      const isOutdated =
        saved.status === 409
          ? !['code_refused', 'customer_limit'].includes(saved.body.code ?? '')
          : saved.body.code === 'empty_bag';
      if (!isOutdated) throw saved;
      await confirmOrderAndRedirect();
      return holdAgain(saved.userMessage);
    }
    if (saved.totals.total !== totals.total) {
      showTotals(saved.totals);
      const why = saved.totals.tax > 0 ? 'With tax for this address' : 'For this address';
      throw refusal(
        `${why}, the total is ${formatMoney(saved.totals.total)}. Press Complete Purchase to pay.`,
      );
    }
    // A failed mailing-list sign-up must not stop the sale.
    if (value('subscribe'))
      await jsonOrThrow(api.subscribe.$post({ json: { email: profile.email, source: 'checkout' } })).catch(
        () => undefined,
      );
    if (card && !isFree) return pay(card, saved.clientSecret ?? checkout.clientSecret, profile, address);
    // The order is free, so there is no card to charge.
    await confirmOrderAndRedirect();
    return holdAgain('The hold on your items ran out.');
  }

  async function pay(
    { stripe, elements }: CardForm,
    clientSecret: string,
    { name, email }: Profile,
    address?: Address,
  ): Promise<void> {
    // On success, Stripe redirects to `return_url` and this call never resolves.
    const { error } = await stripe
      .confirmPayment({
        elements,
        clientSecret,
        confirmParams: {
          return_url: `${location.origin}/payment-success`,
          ...(address && { shipping: { name, address: stripeAddress(address) } }),
          payment_method_data: { billing_details: { name, email } },
          ...(!sendsMail && { receipt_email: email }),
        },
      })
      .catch(() => ({ error: null }));
    if (error?.type !== 'card_error') await confirmOrderAndRedirect();
    if (error?.code === 'payment_intent_unexpected_state')
      return holdAgain('That payment was no longer open.');
    fail(error?.message);
  }

  return useForm(async (submission) => {
    if (ready) await order(submission, ready.delivery, ready.card);
  });
}
