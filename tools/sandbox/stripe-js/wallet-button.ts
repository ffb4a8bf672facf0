import type { ClickResolveDetails } from '@stripe/stripe-js';
import { elementFrom, type Setup, type TestElement } from './elements.ts';
import { openSheet, type Emit, type Sheet } from './wallet-sheet.ts';

/**
 * Browsers open a wallet's payment sheet only straight after a tap, so Stripe gives the page this long to
 * answer the `click` event.
 */
const CLICK_LIMIT_MS = 1000;

/** Stands in for Stripe's Express Checkout Element. `hasWallet` is false for a browser with no wallet. */
export function walletButton(setup: Setup, hasWallet: boolean): TestElement {
  const listeners = new Map<string, (event: object) => unknown>();
  const emit: Emit = (event, details = {}) => void listeners.get(event)?.(details);
  const button = elementFrom('button', {
    type: 'button',
    className: 'test-wallet',
    textContent: 'Test wallet',
  });
  let sheet: Sheet | null = null;

  button.onclick = () => {
    if (sheet) return;
    const clickedAt = performance.now();
    emit('click', {
      expressPaymentType: 'apple_pay',
      resolve(details: ClickResolveDetails = {}) {
        if (performance.now() - clickedAt > CLICK_LIMIT_MS)
          throw new Error('The click event was not resolved within 1 second');
        sheet = openSheet(setup, details, emit, () => (sheet = null));
      },
      reject: () => undefined,
    });
  };

  return {
    mount(target) {
      if (hasWallet) target.append(button);
      queueMicrotask(() =>
        emit('ready', { availablePaymentMethods: hasWallet ? { applePay: true } : undefined }),
      );
    },
    on: (event, listener) => void listeners.set(event, listener),
    destroy: () => button.remove(),
    validate: () => ({}),
    takeCard() {
      if (!sheet) throw new Error('The wallet sheet is not open');
      return sheet.takeCard();
    },
  };
}
