// Stands in for https://js.stripe.com in the browser. loadStripe() uses a window.Stripe that is already there.
// It is added to pages as they are served, and is never part of a build.
import type { ConfirmPaymentData } from '@stripe/stripe-js';

interface Failure {
  error: { type: string; code?: string; message: string };
}

interface Setup {
  amount: number;
  currency: string;
  allowedPaymentMethodTypes?: string[];
}

const CARD_FORM = `
  <p class="test-card__notice"><strong>Test mode.</strong> No real card works here, and no money moves.
    Use 4242 4242 4242 4242, or 4000 0000 0000 0002 for a decline.</p>
  <label class="test-card__number">Card number
    <input data-card="number" inputmode="numeric" autocomplete="off" placeholder="1234 1234 1234 1234"></label>
  <label>Expiration date <input data-card="expiry" autocomplete="off" placeholder="MM / YY" value="12 / 34"></label>
  <label>Security code <input data-card="cvc" inputmode="numeric" autocomplete="off" value="123"></label>`;

const CHALLENGE = `
  <form method="dialog"><h2>3-D Secure test</h2><p>A bank would ask the shopper to prove who they are.</p>
  <button value="failed">Fail</button> <button value="passed">Complete</button></form>`;

const form = Object.assign(document.createElement('div'), { className: 'test-card', innerHTML: CARD_FORM });
const typed = (name: string): string =>
  form.querySelector<HTMLInputElement>(`[data-card=${name}]`)?.value.replace(/\D/g, '') ?? '';

let setup: Setup;
let isSubmitted = false;
form.addEventListener('input', () => (isSubmitted = false));

const paymentElement = {
  mount(target: HTMLElement): void {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/__sandbox/stripe.css' }),
    );
    target.append(form);
  },
  on(event: string, listener: () => void): void {
    if (event === 'ready') queueMicrotask(listener);
  },
  destroy: (): void => form.remove(),
};

function validate(): Partial<Failure> {
  const incomplete = (field: string): Failure => ({
    error: { type: 'validation_error', message: `Your ${field} is incomplete.` },
  });
  if (typed('number').length < 15) return incomplete('card number');
  if (typed('expiry').length < 4) return incomplete("card's expiration date");
  return typed('cvc').length < 3 ? incomplete("card's security code") : {};
}

function challenge(): Promise<string> {
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'test-challenge',
    innerHTML: CHALLENGE,
  });
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue || 'failed');
    });
  });
}

async function confirm(clientSecret: string, authentication?: string): Promise<Partial<Failure>> {
  const { amount, currency, allowedPaymentMethodTypes: types } = setup;
  const body = JSON.stringify({
    clientSecret,
    card: typed('number'),
    authentication,
    form: { amount, currency, types },
  });
  const response = await fetch('/__sandbox/confirm', { method: 'POST', body });
  const result: Partial<Failure> & { status: string } = await response.json();
  return result.status === 'requires_action' ? confirm(clientSecret, await challenge()) : result;
}

async function confirmPayment(options: {
  clientSecret: string;
  confirmParams: ConfirmPaymentData;
}): Promise<Failure> {
  const { clientSecret, confirmParams } = options;
  if (!isSubmitted) throw new Error('elements.submit() must be called before stripe.confirmPayment()');
  isSubmitted = false;
  const { error } = await confirm(clientSecret);
  if (error) return { error };
  const url = new URL(confirmParams.return_url);
  url.searchParams.set('payment_intent', clientSecret.split('_secret_')[0] ?? '');
  url.searchParams.set('payment_intent_client_secret', clientSecret);
  url.searchParams.set('redirect_status', 'succeeded');
  location.assign(url);
  return new Promise(() => undefined);
}

function elements(options: Setup): object {
  if ('paymentMethodTypes' in options) throw new Error('paymentMethodTypes is no longer supported');
  setup = { ...options };
  return {
    create: () => paymentElement,
    update: (change: Partial<Setup>) => void Object.assign(setup, change),
    async submit() {
      const result = validate();
      isSubmitted = !result.error;
      return result;
    },
  };
}

Object.assign(window, { Stripe: Object.assign(() => ({ elements, confirmPayment }), { version: 'endive' }) });
