import type { Appearance, Stripe, StripeElements } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';
import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Cents } from '../../domain/money.ts';

export interface CardForm {
  stripe: Stripe;
  elements: StripeElements;
}

interface CardFormState {
  slot: RefObject<HTMLDivElement | null>;
  card: CardForm | 'loading' | 'failed';
  retry(): void;
}

/**
 * Mounts Stripe's Payment Element in `slot`. The element is given the amount but not the client secret, which
 * is needed only to confirm. So the typed card survives when an expired stock hold or a changed bag creates a
 * new PaymentIntent.
 */
export function useCardForm(publishableKey: string, amount: Cents): CardFormState {
  const slot = useRef<HTMLDivElement>(null);
  // The first total above zero. Stripe is not loaded until there is one, so a free order never loads it.
  const [firstAmount, setFirstAmount] = useState(amount);
  if (firstAmount === 0 && amount > 0) setFirstAmount(amount);
  const [card, setCard] = useState<CardFormState['card']>('loading');
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (firstAmount === 0) return;
    let unmount: (() => void) | undefined;
    let wanted = true;
    loadStripe(publishableKey)
      .then((stripe) => {
        if (!wanted || !stripe || !slot.current) return;
        const elements = stripe.elements({
          mode: 'payment',
          amount: firstAmount,
          currency: 'usd',
          allowedPaymentMethodTypes: ['card'],
          appearance: appearance(),
        });
        const element = elements.create('payment', {
          wallets: { applePay: 'auto', googlePay: 'auto', link: 'never' },
        });
        element.on('ready', () => setCard({ stripe, elements }));
        element.on('loaderror', () => setCard('failed'));
        element.mount(slot.current);
        unmount = () => element.destroy();
      })
      .catch(() => setCard('failed'));
    return () => {
      wanted = false;
      unmount?.();
    };
  }, [publishableKey, firstAmount, tries]);

  useEffect(() => {
    if (typeof card === 'object' && amount > 0) void card.elements.update({ amount });
  }, [card, amount]);

  function retry(): void {
    setCard('loading');
    setTries(tries + 1);
  }

  return { slot, card, retry };
}

function appearance(): Appearance {
  const token = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  return {
    theme: token('color-scheme') === 'light' ? 'stripe' : 'night',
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
