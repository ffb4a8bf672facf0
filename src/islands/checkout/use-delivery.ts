import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { api, read } from '../../client/api.ts';
import { offersTo } from '../../domain/checkout/offers.ts';
import { HOME_COUNTRY } from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { countriesServed, type Rate } from '../../domain/pricing/rates.ts';
import { readAddress } from '../address/AddressFields.tsx';
import type { OpenCheckout } from './use-checkout.ts';

/** How long typing must pause before tax is calculated. Stripe charges for each tax calculation. */
const PAUSE_MS = 500;

/** The checkout form's destination and shipping method, and the totals that follow from them. */
export interface DeliveryState {
  form: RefObject<HTMLFormElement | null>;
  country: string;
  setCountry(country: string): void;
  /** The shipping options for the selected country, plus any pick-up option. */
  offers: OpenCheckout['offers'];
  /** The selected shipping rate. Null when paying for a quote, which has no choice of rates. */
  rate: Rate | null;
  setRate(id: string): void;
  totals: Totals;
  /**
   * Whether `totals` includes tax: not until there is an address, being calculated ("coming"), or included
   * ("in").
   */
  tax: 'needs address' | 'coming' | 'in';
  /** Reads the address from the form again. Call it whenever a field changes. */
  rereadAddress(): void;
  showTotals(totals: Totals): void;
}

export function useDelivery(checkout: OpenCheckout): DeliveryState {
  const { quote, addsTax } = checkout;
  const form = useRef<HTMLFormElement>(null);
  const [country, setCountry] = useState(() => startingCountry(checkout));
  const [rateId, setRate] = useState('');
  const [address, setAddress] = useState<Address | null>(null);
  const [priced, setPriced] = useState<{ key: string; totals: Totals | null } | null>(null);

  const offers = offersTo(checkout.offers, country);
  const offer =
    offers.find(({ rate }) => rate?.id === rateId) ?? offers.find(({ rate }) => !rate?.pickUp) ?? offers[0];
  const rate = offer?.rate ?? null;
  const untaxed = offer?.totals ?? checkout.totals;
  const isTaxed = addsTax && untaxed.total > 0;
  const place = isTaxed && !rate?.pickUp && address ? { ...address, line2: '' } : undefined;
  const requestBody = JSON.stringify({ quote, rate: rate?.id, address: place });
  // The totals are fetched again whenever `key` changes. It includes the gift cards because two cards can both
  // cover the untaxed total, yet differ in how much of the tax they cover.
  const key = requestBody + JSON.stringify([untaxed, checkout.giftCards]);
  const answer = isTaxed && priced?.key === key ? priced : null;
  const canTax = Boolean(rate?.pickUp ?? place);
  const isWaiting = isTaxed && canTax && !answer;

  const rereadAddress = (): void => setAddress(form.current && readCompleteAddress(form.current));
  useLayoutEffect(rereadAddress, [country, rate?.id]);

  useEffect(() => {
    if (!isWaiting) return;
    let isWanted = true;
    // Fetches the totals with tax. A failure is ignored: submitting the form calculates tax again and shows
    // any error.
    async function fetchTotals(): Promise<void> {
      const reply = await read(() => api.checkout.totals.$post({ json: JSON.parse(requestBody) })).catch(
        () => null,
      );
      if (isWanted) setPriced({ key, totals: reply?.totals ?? null });
    }
    const timer = setTimeout(() => void fetchTotals(), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isWaiting, requestBody, key]);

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
    rereadAddress,
    showTotals: (totals) => setPriced({ key, totals }),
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

function readCompleteAddress(form: HTMLFormElement): Address | null {
  const fields = [...form.querySelectorAll<HTMLInputElement>('[name^="address."]')];
  return fields.every(({ validity }) => validity.valid) ? readAddress(form) : null;
}
