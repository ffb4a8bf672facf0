import { MINUTE } from '../dates.ts';
import type { DropPlan } from './drop.stored.ts';

/** The products that are released at one moment, which is still ahead. */
export interface Drop<P> {
  opensAt: number;
  products: P[];
}

export const MOST_EARLY_MINUTES = 24 * 60;

/** How many mails one run of housekeeping can be counted on for, at 300 ms each. */
const MAILS_PER_RUN = 500;
const RUN_EVERY = 5 * MINUTE;
const SPARE_RUNS = 2;
const LEAST_NOTICE = 30 * MINUTE;

/** The soonest first. */
export function dropsOf<P extends { opensAt: number | null }>(products: readonly P[]): Drop<P>[] {
  return [...Map.groupBy(products, ({ opensAt }) => opensAt)]
    .flatMap(([opensAt, ofDrop]) => (opensAt === null ? [] : { opensAt, products: ofDrop }))
    .sort((a, b) => a.opensAt - b.opensAt);
}

export function planFor(
  { products }: Drop<{ id: number }>,
  plans: readonly DropPlan[],
): DropPlan | undefined {
  return plans.find(({ productIds }) => products.some(({ id }) => productIds.includes(id)));
}

/** When to begin, so that the last of so many people has the mail before it opens to them. */
export function mailStartsAt(opensAt: number, plan: DropPlan | undefined, people: number): number {
  const early = plan?.announcement?.withEarlyLink ? plan.earlyMinutes * MINUTE : 0;
  return (
    opensAt - early - Math.max(LEAST_NOTICE, (Math.ceil(people / MAILS_PER_RUN) + SPARE_RUNS) * RUN_EVERY)
  );
}
