import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { api, read } from '../../client/api.ts';
import { HOME_COUNTRY } from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { countriesServed, type Rate } from '../../domain/pricing/rates.ts';
import { addressIn } from '../address/AddressFields.tsx';
import type { OpenCheckout } from './use-checkout.ts';

/** Stripe bills each calculation, so not at every keystroke. */
const PAUSE_MS = 500;

/** Where an order goes and how, and what it then comes to. */
export interface DeliveryState {
  form: RefObject<HTMLFormElement | null>;
  country: string;
  setCountry(country: string): void;
  /** Those that serve the country, and any pick-up. */
  offers: OpenCheckout['offers'];
  /** Null for a quote. */
  rate: Rate | null;
  setRate(id: string): void;
  totals: Totals;
  tax: 'needs address' | 'coming' | 'in';
  /** To call when anything is typed. */
  lookAgain(): void;
  showTotals(totals: Totals): void;
}

export function useDelivery(checkout: OpenCheckout): DeliveryState {
  const { paymentIntentId, quote, addsTax } = checkout;
  const form = useRef<HTMLFormElement>(null);
  const [country, setCountry] = useState(() => startingCountry(checkout));
  const [rateId, setRate] = useState('');
  const [address, setAddress] = useState<Address | null>(null);
  const [priced, setPriced] = useState<{ question: string; totals: Totals | null } | null>(null);

  const offers = checkout.offers.filter(
    ({ rate }) => !rate || rate.pickUp || rate.countries.includes(country),
  );
  const offer =
    offers.find(({ rate }) => rate?.id === rateId) ?? offers.find(({ rate }) => !rate?.pickUp) ?? offers[0];
  const rate = offer?.rate ?? null;
  const untaxed = offer?.totals ?? checkout.totals;
  const isTaxed = addsTax && untaxed.total > 0;
  const place = isTaxed && !rate?.pickUp && address ? { ...address, line2: '' } : undefined;
  const question = JSON.stringify({ paymentIntentId, quote, rate: rate?.id, address: place });
  const answer = priced?.question === question ? priced : null;
  const canTax = Boolean(rate?.pickUp ?? place);
  const isWaiting = isTaxed && canTax && !answer;

  const lookAgain = (): void => setAddress(form.current && completeAddressIn(form.current));
  useLayoutEffect(lookAgain, [country, rate?.id]);

  useEffect(() => {
    if (!isWaiting) return;
    let isWanted = true;
    // A failure leaves the tax to the press, which says what is wrong.
    async function ask(): Promise<void> {
      const reply = await read(() => api.checkout.totals.$post({ json: JSON.parse(question) })).catch(
        () => null,
      );
      if (isWanted) setPriced({ question, totals: reply?.totals ?? null });
    }
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isWaiting, question]);

  const tax = isTaxed && !answer?.totals ? 'needs address' : 'in';
  return {
    form,
    country,
    setCountry,
    offers,
    rate,
    setRate,
    totals: answer?.totals ?? untaxed,
    tax: isWaiting ? 'coming' : tax,
    lookAgain,
    showTotals: (totals) => setPriced({ question, totals }),
  };
}

function startingCountry({ offers, known }: OpenCheckout): string {
  const served = countriesServed(offers.flatMap(({ rate }) => rate ?? []));
  return (
    [known?.address?.country, HOME_COUNTRY].find((code) => code && served.includes(code)) ??
    served[0] ??
    HOME_COUNTRY
  );
}

function completeAddressIn(form: HTMLFormElement): Address | null {
  const fields = [...form.querySelectorAll<HTMLInputElement>('[name^="address."]')];
  return fields.every(({ validity }) => validity.valid) ? addressIn(form) : null;
}
