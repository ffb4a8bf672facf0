// The owner, cards and addresses saved in the sandbox's fake wallet, which stands in for Apple Pay and the
// like. The first address and the first card are its defaults.
import type { ExpressCheckoutAddress, ExpressCheckoutPartialAddress } from '@stripe/stripe-js';

export const OWNER = { name: 'Test Shopper', email: 'wallet@example.com' };

export const CARDS = {
  Good: '4242424242424242',
  Declined: '4000000000000002',
  '3-D Secure': '4000002760003184',
};

export const ADDRESSES: ExpressCheckoutAddress[] = [
  address('12 Main St', 'Bozeman', 'MT', '59715', 'US'),
  address('350 5th Ave', 'New York', 'NY', '10118', 'US'),
  address('1 King St W', 'Toronto', 'ON', 'M5V 2T6', 'CA'),
  address('1 Rua Augusta', 'São Paulo', 'SP', '01305-000', 'BR'),
  address('1 Colfax Ave', 'Denver', 'MT', '80202', 'US'),
];

function address(
  line1: string,
  city: string,
  state: string,
  postal_code: string,
  country: string,
): ExpressCheckoutAddress {
  return { line1, line2: null, city, state, postal_code, country };
}

/** What a wallet tells the shop before approval: no street, and outside the US only part of the postcode. */
export function redacted({
  city,
  state,
  postal_code,
  country,
}: ExpressCheckoutAddress): ExpressCheckoutPartialAddress {
  return { city, state, country, postal_code: postal_code.slice(0, country === 'US' ? 5 : 3) };
}
