// Counts the uses of discount codes. They are stored in the same record as the stock counts (`Stock`), so that one
// write reserves, spends or releases both a checkout's goods and its use of a code.
import type { Hold, Stock } from './stock.stored.ts';

/** A discount code and how many times it may be used in all. `uses` is null for no limit. */
export interface LimitedCode {
  code: string;
  uses: number | null;
}

/** The number of uses that a discount code without a limit counts down from. */
const UNLIMITED = 1_000_000;

export function usesLeft(stock: Stock, limited: LimitedCode): number {
  return Math.max(0, (limited.uses ?? UNLIMITED) - timesUsed(stock, limited));
}

export function usesHeld(holds: readonly Hold[], code: string): number {
  return holds.filter((hold) => hold.code === code).length;
}

/**
 * How often a code has been used. `stock.usesFrom` holds the limit that `stock.usesLeft` has been counting down
 * from, so the answer stays right after staff change the limit.
 */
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

/** Spends uses of a code, whatever its limit. A negative number gives uses back, as when an order is undone. */
export function addUses(stock: Stock, code: string, uses: number): Stock {
  const limited = { code, uses: stock.usesFrom[code] ?? null };
  return setTimesUsed(stock, limited, Math.max(0, timesUsed(stock, limited) + uses));
}

/** Why a discount code has no use left for one more checkout, or null if it has one. */
export function whyUsedUp(discount: LimitedCode, stock: Stock, holds: readonly Hold[]): string | null {
  const left = usesLeft(stock, discount);
  if (left === 0) return `${discount.code} has been used up.`;
  return left > usesHeld(holds, discount.code)
    ? null
    : `The last uses of ${discount.code} are in other checkouts.`;
}
