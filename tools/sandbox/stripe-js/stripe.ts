// Stands in for Stripe.js in the browser. The sandbox points Stripe's loader at it, and it is never part of a
// build.
import type { ConfirmPaymentData } from '@stripe/stripe-js';
import { cardForm } from './card-form.ts';
import { elementFrom, type Failure, type Setup, type TestElement } from './elements.ts';
import { walletButton } from './wallet-button.ts';

/** Set by the sandbox as it serves this script. */
declare const HAS_WALLET: boolean;

const CHALLENGE = `
  <form method="dialog"><h2>3-D Secure test</h2><p>A bank would ask the shopper to prove who they are.</p>
  <button value="failed">Fail</button> <button value="passed">Complete</button></form>`;

class Elements {
  readonly setup: Setup;
  element: TestElement | undefined;
  isSubmitted = false;

  constructor(options: Setup) {
    if ('paymentMethodTypes' in options) throw new Error('paymentMethodTypes is no longer supported');
    this.setup = { ...options };
    this.update(options);
  }

  create(type: string): TestElement {
    this.element =
      type === 'expressCheckout'
        ? walletButton(this.setup, HAS_WALLET)
        : cardForm(() => (this.isSubmitted = false));
    return this.element;
  }

  update({ amount }: Pick<Setup, 'amount'>): void {
    if (!Number.isInteger(amount) || amount <= 0)
      throw new Error('The amount must be a whole number above 0');
    this.setup.amount = amount;
  }

  async submit(): Promise<Partial<Failure>> {
    const result = this.element?.validate() ?? {};
    this.isSubmitted = !result.error;
    return result;
  }
}

function challenge(): Promise<string> {
  const dialog = elementFrom('dialog', { className: 'test-challenge', innerHTML: CHALLENGE });
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue || 'failed');
    });
  });
}

async function confirm(payment: object, authentication?: string): Promise<Partial<Failure>> {
  const body = JSON.stringify({ ...payment, authentication });
  const response = await fetch('/__sandbox/confirm', { method: 'POST', body });
  const result: Partial<Failure> & { status: string } = await response.json();
  return result.status === 'requires_action' ? confirm(payment, await challenge()) : result;
}

async function confirmPayment(options: {
  elements: Elements;
  clientSecret: string;
  confirmParams: ConfirmPaymentData;
}): Promise<Failure> {
  const { elements, clientSecret, confirmParams } = options;
  if (!elements.isSubmitted)
    throw new Error('elements.submit() must be called before stripe.confirmPayment()');
  elements.isSubmitted = false;
  const { amount, currency, allowedPaymentMethodTypes: types } = elements.setup;
  const card = elements.element?.takeCard();
  const { error } = await confirm({ clientSecret, card, form: { amount, currency, types } });
  if (error) return { error };
  const url = new URL(confirmParams.return_url);
  url.searchParams.set('payment_intent', clientSecret.split('_secret_')[0] ?? '');
  url.searchParams.set('payment_intent_client_secret', clientSecret);
  url.searchParams.set('redirect_status', 'succeeded');
  location.assign(url);
  return new Promise(() => undefined);
}

document.head.append(elementFrom('link', { rel: 'stylesheet', href: '/__sandbox/stripe.css' }));
const stripe = { elements: (options: Setup) => new Elements(options), confirmPayment };
Object.assign(window, { Stripe: Object.assign(() => stripe, { version: 'endive' }) });
