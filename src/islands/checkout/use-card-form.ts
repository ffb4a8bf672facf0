import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Cents } from '../../domain/money.ts';
import { loadStripeForm, type StripeForm } from '../payment/stripe-elements.ts';

interface CardFormState {
  slot: RefObject<HTMLDivElement | null>;
  card: StripeForm | 'loading' | 'failed';
  retry(): void;
}

/** Mounts Stripe's card form in `slot`. The typed card survives any change of the amount. */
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
    loadStripeForm(publishableKey, firstAmount)
      .then((form) => {
        if (!wanted || !slot.current) return;
        // Leave Apple Pay, Google Pay and Link out of the card form: they have their own buttons above it.
        const element = form.elements.create('payment', {
          wallets: { applePay: 'never', googlePay: 'never', link: 'never' },
        });
        element.on('ready', () => setCard(form));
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
