// A discount code's uses are kept with the stock, so that they are held, sold and released in the same writes.
import type { Hold, Stock } from './stock.stored.ts';

/** `uses` is null for no limit. */
export interface LimitedCode {
  code: string;
  uses: number | null;
}

/** A code without a limit counts down from here. */
const UNLIMITED = 1_000_000;

export function usesLeft(stock: Stock, { code, uses }: LimitedCode): number {
  return stock.usesLeft[code] ?? uses ?? UNLIMITED;
}

export function usesHeld(holds: readonly Hold[], code: string): number {
  return holds.filter((hold) => hold.code === code).length;
}

export function timesUsed(stock: Stock, limited: LimitedCode): number {
  return (limited.uses ?? UNLIMITED) - usesLeft(stock, limited);
}

export function setUsesLeft(stock: Stock, code: string, uses: number): Stock {
  return { ...stock, usesLeft: { ...stock.usesLeft, [code]: uses } };
}
