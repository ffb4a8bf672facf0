import type { StripeError } from '@stripe/stripe-js';
import type { InferRequestType } from 'hono/client';
import { api, asApiError, refusal, send, type ApiError } from '../../client/api.ts';
import { toastError } from '../../client/toast.ts';
import { confirmOrder, confirmRememberedPayment, rememberPayment, successPath } from './payment-result.ts';

/** The buyer, the address, the rate, and the items and total on the screen. */
export type OrderDetails = InferRequestType<(typeof api)['create-payment-intent']['$post']>['json'];

/**
 * Has Stripe charge the shopper, and resolves only if that fails. `receipt` asks Stripe for a receipt, if the shop
 * cannot send its own.
 */
export type ConfirmPayment = (
  clientSecret: string,
  receipt: { receipt_email?: string },
) => Promise<StripeError | undefined>;

const UNKNOWN =
  'We could not find out whether your payment went through. Please try again: you cannot be charged twice.';

/** The addresses that the server has queried. A shopper who sends one again is saying that it is right. */
const queriedAddresses = new Set<string>();

/**
 * Places an order, by card, by wallet or for nothing. It goes to the receipt and never resolves, or it throws an
 * `ApiError` that says why not. `confirm` is not called for an order that costs nothing.
 */
export async function placeOrder(details: OrderDetails, confirm: ConfirmPayment): Promise<never> {
  const json = { ...details, addressConfirmed: queriedAddresses.has(JSON.stringify(details.address)) };
  const { clientSecret, paymentIntentId, sendsMail } = await send(() =>
    api['create-payment-intent'].$post({ json }),
  ).catch((error: unknown) => followRefusal(asApiError(error), details));
  rememberPayment(paymentIntentId);

  const receipt = sendsMail || !details.email ? {} : { receipt_email: details.email };
  const error = clientSecret ? await confirm(clientSecret, receipt).catch(() => undefined) : undefined;
  // Unless the bank said no, the payment may have gone through and only its answer been lost.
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

/** Goes to the receipt if the server refused because an earlier press has paid. Otherwise throws the refusal. */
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
