/** Every amount inside the shop is a whole number of US cents. */
export type Cents = number;

const DECIMAL = /^(\d{1,7})(?:\.(\d{1,2}))?$/;

/** Reads "19.99" by its digits, since 19.99 * 100 is not 1999. Null when it is not an amount. */
export function parseDollars(text: string): Cents | null {
  const match = DECIMAL.exec(text);
  if (!match) return null;
  const [, dollars = '', cents = ''] = match;
  return Number(dollars) * 100 + Number(cents.padEnd(2, '0'));
}

/** "1299.00": the form that files and the API carry. */
export function toDecimal(amount: Cents): string {
  return (amount / 100).toFixed(2);
}

/** "$1,299.00". Not by Intl.NumberFormat, whose first use holds a slow phone up for a tenth of a second. */
export function formatMoney(amount: Cents): string {
  return `${amount < 0 ? '-' : ''}$${toDecimal(Math.abs(amount)).replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** "$50" rather than "$50.00", for use in a sentence. */
export function formatRoundMoney(amount: Cents): string {
  return formatMoney(amount).replace(/\.00$/, '');
}

/** Rounded half up. */
export function percentOf(amount: Cents, percent: number): Cents {
  return Math.round((amount * percent) / 100);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** An amount shared out by weight. Taken as running totals, the shares add up to the cent. */
export function divide(amount: Cents, weights: readonly number[]): Cents[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = shareOf(amount, weighed, whole) - given;
    given += share;
    return share;
  });
}

export function shareOf(amount: Cents, part: number, whole: number): Cents {
  return whole === 0 ? 0 : Math.round(amount * (part / whole));
}

/** "$2.00 more", "$2.00 less", or null for the same. */
export function describeDifference(difference: Cents): string | null {
  return difference === 0 ? null : `${formatMoney(Math.abs(difference))} ${difference > 0 ? 'more' : 'less'}`;
}
