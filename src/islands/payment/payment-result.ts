import { api, asApiError, send } from '../../client/api.ts';

/**
 * Asks the server to complete the checkout: it creates the order if Stripe says that the payment succeeded,
 * or if the order is free. Returns whether the order now exists, and throws if that cannot be found out. Safe
 * to repeat.
 */
export function confirmOrder(paymentIntentId: string): Promise<boolean> {
  return send(() => api.checkout.confirm.$post({ json: { paymentIntentId } })).then(
    () => true,
    (error: unknown) => {
      if ([404, 409].includes(asApiError(error).status)) return false;
      throw error;
    },
  );
}

export function successPath(paymentIntentId: string): string {
  return `/payment-success?${new URLSearchParams({ payment_intent: paymentIntentId })}`;
}

/** Saves the payment's id in this page's history entry, where it survives a reload. */
export function rememberPayment(paymentIntentId: string): void {
  history.replaceState({ ...history.state, paymentIntentId }, '');
}

/**
 * Tries to confirm the order for the payment that `rememberPayment` saved. Returns the payment's id if the
 * order exists, and otherwise null.
 */
export async function confirmRememberedPayment(): Promise<string | null> {
  const id: string | undefined = history.state?.paymentIntentId;
  return id && (await confirmOrder(id)) ? id : null;
}
