import { elementFrom, type Failure, type TestElement } from './elements.ts';

const CARD_FORM = `
  <p class="test-notice"><strong>Test mode.</strong> No real card works here, and no money moves.
    Use 4242 4242 4242 4242, or 4000 0000 0000 0002 for a decline.</p>
  <label class="test-card__number">Card number
    <input data-card="number" inputmode="numeric" autocomplete="off" placeholder="1234 1234 1234 1234"></label>
  <label>Expiration date <input data-card="expiry" autocomplete="off" placeholder="MM / YY" value="12 / 34"></label>
  <label>Security code <input data-card="cvc" inputmode="numeric" autocomplete="off" value="123"></label>`;

/** Stands in for Stripe's Payment Element. `onInput` is called whenever the shopper types in it. */
export function cardForm(onInput: () => void): TestElement {
  const form = elementFrom('div', { className: 'test-card', innerHTML: CARD_FORM, oninput: onInput });
  const typed = (name: string): string =>
    form.querySelector<HTMLInputElement>(`[data-card=${name}]`)?.value.replace(/\D/g, '') ?? '';
  const incomplete = (field: string): Failure => ({
    error: { type: 'validation_error', message: `Your ${field} is incomplete.` },
  });

  return {
    mount: (target) => target.append(form),
    on(event, listener) {
      if (event === 'ready') queueMicrotask(() => listener({}));
    },
    destroy: () => form.remove(),
    validate() {
      if (typed('number').length < 15) return incomplete('card number');
      if (typed('expiry').length < 4) return incomplete("card's expiration date");
      return typed('cvc').length < 3 ? incomplete("card's security code") : {};
    },
    takeCard: () => typed('number'),
  };
}
