import { api, asApiError, send } from '../../client/api.ts';

/** Whether a payment has gone through, by Stripe's word. Throws if that cannot be learned. */
export function wasPaid(paymentIntentId: string): Promise<boolean> {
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

/** Kept in this page's place in the history, where a reload finds it. */
export function rememberPayment(paymentIntentId: string): void {
  history.replaceState({ paymentIntentId }, '');
}

/** The payment that this page last showed, if it has gone through. */
export async function paidFromThisPage(): Promise<string | null> {
  const id: string | undefined = history.state?.paymentIntentId;
  return id && (await wasPaid(id)) ? id : null;
}
