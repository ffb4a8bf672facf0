import type { StripeError } from '@stripe/stripe-js';
import type { InferRequestType } from 'hono/client';
import { api, asApiError, refusal, send, type ApiError } from '../../client/api.ts';
import { toastError } from '../../client/toast.ts';
import { confirmOrder, confirmRememberedPayment, rememberPayment, successPath } from './payment-result.ts';

/** The buyer, the address, the shipping rate, and the items and total that the shopper saw on the screen. */
export type OrderDetails = InferRequestType<(typeof api)['create-payment-intent']['$post']>['json'];

/**
 * Asks Stripe to charge the shopper. It resolves only on failure, since on success Stripe leaves the page.
 * `receipt` has an e-mail address if Stripe should send a receipt because the shop cannot send e-mail.
 */
export type ConfirmPayment = (
  clientSecret: string,
  receipt: { receipt_email?: string },
) => Promise<StripeError | undefined>;

const UNKNOWN =
  'We could not find out whether your payment went through. Please try again: you cannot be charged twice.';

/**
 * The addresses that the server has asked the shopper to double-check. Submitting one of them again counts as
 * confirming that it is right.
 */
const queriedAddresses = new Set<string>();

/**
 * Places an order that is paid by card or wallet, or is free. On success it navigates to the receipt page and
 * never resolves. On failure it throws an `ApiError` with the reason. `confirm` is not called for a free
 * order.
 */
export async function placeOrder(details: OrderDetails, confirm: ConfirmPayment): Promise<never> {
  const json = { ...details, addressConfirmed: queriedAddresses.has(JSON.stringify(details.address)) };
  const { clientSecret, paymentIntentId, sendsMail } = await send(() =>
    api['create-payment-intent'].$post({ json }),
  ).catch((error: unknown) => followRefusal(asApiError(error), details));
  rememberPayment(paymentIntentId);

  const receipt = sendsMail || !details.email ? {} : { receipt_email: details.email };
  const error = clientSecret ? await confirm(clientSecret, receipt).catch(() => undefined) : undefined;
  // Unless the card was declined, the payment may have succeeded and only its response been lost, so ask the
  // server.
  if (error?.type !== 'card_error' && (await confirmOrder(paymentIntentId).catch(outcomeUnknown)))
    return goToReceipt(paymentIntentId);

  const isClosed = !clientSecret || error?.code === 'payment_intent_unexpected_state';
  const message = isClosed
    ? 'That payment was no longer open, and you have not been charged. Please try again.'
    : (error?.message ?? 'Your payment did not go through.');
  return failPayment(message);
}

export function failPayment(message: string): never {
  toastError('Payment Failed', message);
  throw refusal(message);
}

/**
 * Handles a failure to start the payment. Goes to the receipt page if an earlier press of Pay turns out to
 * have paid for the order. Otherwise rethrows the error.
 */
async function followRefusal(error: ApiError, { address, quote }: OrderDetails): Promise<never> {
  const { code, paymentIntentId } = error.body;
  if (code === 'check_address') queriedAddresses.add(JSON.stringify(address));
  if (code === 'already_paid') return goToReceipt(String(paymentIntentId));
  const mayBePaid = code === 'empty_bag' || (quote !== undefined && error.status === 409);
  const paid = mayBePaid && (await confirmRememberedPayment().catch(outcomeUnknown));
  if (paid) return goToReceipt(paid);
  throw error;
}

function goToReceipt(paymentIntentId: string): Promise<never> {
  location.assign(successPath(paymentIntentId));
  return new Promise(() => undefined);
}

function outcomeUnknown(): never {
  throw refusal(UNKNOWN);
}
