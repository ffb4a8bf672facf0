import { CARRIERS } from '../orders/shipment.ts';
import { lettersAndDigits } from '../words.ts';

type Carrier = (typeof CARRIERS)[number];

/** Tracking-number formats by carrier. Lists only the formats that a single carrier uses in the US. */
const NUMBER_FORMATS: [Carrier, RegExp][] = [
  ['UPS', /^1Z[A-Z\d]{16}$/],
  ['USPS', /^(420\d{5}(\d{4})?)?9[1-5]\d{18}(\d{2}|\d{6})?$|^[A-Z]{2}\d{9}US$/],
  ['FedEx', /^(\d{12}|\d{15}|96\d{20})$/],
  ['DHL', /^(\d{10}|J?JD\d{16,20}|GM\d{16,20})$/],
];

/**
 * The carrier in `name`, without the service level: "UPS® Ground" gives "UPS". If `name` is blank, the carrier is
 * guessed from the tracking number.
 */
export function carrierOf(trackingNumber: string, name = ''): string {
  const named = CARRIERS.find(
    (carrier) =>
      carrier !== 'Other' && new RegExp(`^${carrier}(?![a-z])`, 'i').test(name.replace(/^fed ex/i, 'FedEx')),
  );
  if (lettersAndDigits(name)) return named ?? name.slice(0, MAX_CARRIER_LENGTH);
  return (
    NUMBER_FORMATS.find(([, format]) => format.test(lettersAndDigits(trackingNumber).toUpperCase()))?.[0] ??
    'Other'
  );
}

export function isSameNumber(a: string, b: string): boolean {
  return lettersAndDigits(a) === lettersAndDigits(b);
}

/**
 * A message if a spreadsheet has damaged the tracking number, or else null. A spreadsheet keeps fifteen
 * digits of a number, and writes the rest as an exponent or as zeros.
 */
export function whyMangled(trackingNumber: string): string | null {
  const isMangled =
    /^\d([.,]\d+)?e[+-]?\d{1,3}$/i.test(trackingNumber) ||
    /^\d{15}0{5,}$/.test(lettersAndDigits(trackingNumber));
  return isMangled
    ? `A spreadsheet has turned the tracking number into ${trackingNumber}, and its last digits are lost. Use the label service's own file, without saving it again.`
    : null;
}

export const MAX_TRACKING_LENGTH = 60;
export const MAX_CARRIER_LENGTH = 60;
