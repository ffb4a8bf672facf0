import { type Cents, sum } from './money.ts';

/** A percentage of an amount, rounded half up to a whole cent. */
export function percentOf(amount: Cents, percent: number): Cents {
  return Math.round((amount * percent) / 100);
}

/** Splits an amount in proportion to `weights`. Running totals are rounded, so the shares add up exactly. */
export function allocate(amount: Cents, weights: readonly number[]): Cents[] {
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
