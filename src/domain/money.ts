/** Every amount inside the shop is a whole number of US cents. */
export type Cents = number;

/** The largest price, charge or discount that staff may enter. */
export const MAX_PRICE: Cents = 10_000_000;

const DECIMAL = /^(\d{1,7})(?:\.(\d{1,2}))?$/;

/**
 * Parses dollars such as "19.99" into cents, or returns null. It works on the digits, because in floating
 * point 19.99 * 100 is not 1999.
 */
export function parseDollars(text: string): Cents | null {
  const match = DECIMAL.exec(text);
  if (!match) return null;
  const [, dollars = '', cents = ''] = match;
  return Number(dollars) * 100 + Number(cents.padEnd(2, '0'));
}

/** Formats cents as "1299.00", the form used in files and in the API. */
export function toDecimal(amount: Cents): string {
  return (amount / 100).toFixed(2);
}

/**
 * Formats cents as "$1,299.00". It avoids Intl.NumberFormat, whose first use blocks a slow phone for a tenth
 * of a second.
 */
export function formatMoney(amount: Cents): string {
  return `${amount < 0 ? '-' : ''}$${toDecimal(Math.abs(amount)).replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** Formats cents for a sentence, leaving out zero cents: "$50" rather than "$50.00". */
export function formatRoundMoney(amount: Cents): string {
  return formatMoney(amount).replace(/\.00$/, '');
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Describes a difference as "$2.00 more" or "$2.00 less". Null if it is zero. */
export function describeDifference(difference: Cents): string | null {
  return difference === 0 ? null : `${formatMoney(Math.abs(difference))} ${difference > 0 ? 'more' : 'less'}`;
}
