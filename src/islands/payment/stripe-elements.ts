import type { Appearance, ConfirmPaymentData, Stripe, StripeElements, StripeError } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';
import type { Cents } from '../../domain/money.ts';
import { PAYMENT_METHOD_TYPES } from '../../protocol.ts';

export interface StripeForm {
  stripe: Stripe;
  elements: StripeElements;
}

/**
 * Loads Stripe's script, and makes the container for a card form or for wallet buttons. It is given an amount
 * but no PaymentIntent, which does not exist until the shopper presses Pay.
 */
export async function loadStripeForm(publishableKey: string, amount: Cents): Promise<StripeForm> {
  const stripe = await loadStripe(publishableKey);
  if (!stripe) throw new Error('Stripe.js needs a browser');
  const elements = stripe.elements({
    mode: 'payment',
    amount,
    currency: 'usd',
    allowedPaymentMethodTypes: [...PAYMENT_METHOD_TYPES],
    appearance: appearance(),
  });
  return { stripe, elements };
}

/** Charges the card or wallet. On success Stripe goes to the receipt's page, and this never resolves. */
export async function confirmWithStripe(
  { stripe, elements }: StripeForm,
  clientSecret: string,
  details: Omit<ConfirmPaymentData, 'return_url'>,
): Promise<StripeError | undefined> {
  const confirmParams = { ...details, return_url: `${location.origin}/payment-success` };
  return (await stripe.confirmPayment({ elements, clientSecret, confirmParams })).error;
}

export function isLightTheme(): boolean {
  return token('color-scheme') === 'light';
}

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function appearance(): Appearance {
  return {
    theme: isLightTheme() ? 'stripe' : 'night',
    variables: {
      colorPrimary: token('--text'),
      colorBackground: token('--raised'),
      colorText: token('--text'),
      colorTextSecondary: token('--muted'),
      colorDanger: token('--red'),
      borderRadius: '0',
      fontSizeBase: '16px',
    },
    rules: {
      '.Input': { borderColor: token('--edge'), boxShadow: 'none' },
      '.Label': { color: token('--muted') },
    },
  };
}
