// A discount code's uses are kept with the stock, so that they are held, sold and released in the same writes.
import type { Hold, Stock } from './stock.stored.ts';

/** `uses` is null for no limit. */
export interface LimitedCode {
  code: string;
  uses: number | null;
}

/** A code without a limit counts down from here. */
const UNLIMITED = 1_000_000;

export function usesLeft(stock: Stock, limited: LimitedCode): number {
  return Math.max(0, (limited.uses ?? UNLIMITED) - timesUsed(stock, limited));
}

export function usesHeld(holds: readonly Hold[], code: string): number {
  return holds.filter((hold) => hold.code === code).length;
}

export function timesUsed(stock: Stock, { code, uses }: LimitedCode): number {
  const from = stock.usesFrom[code] ?? uses ?? UNLIMITED;
  return from - (stock.usesLeft[code] ?? from);
}

export function setTimesUsed(stock: Stock, { code, uses }: LimitedCode, used: number): Stock {
  const from = Math.max(used, uses ?? UNLIMITED);
  return {
    ...stock,
    usesFrom: { ...stock.usesFrom, [code]: from },
    usesLeft: { ...stock.usesLeft, [code]: from - used },
  };
}

/** Why a code has no use left for one more checkout, or null if it has. */
export function whyUsedUp(discount: LimitedCode, stock: Stock, holds: readonly Hold[]): string | null {
  const left = usesLeft(stock, discount);
  if (left === 0) return `${discount.code} has been used up.`;
  return left > usesHeld(holds, discount.code)
    ? null
    : `The last uses of ${discount.code} are in other checkouts.`;
}
