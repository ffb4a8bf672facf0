import { MINUTE } from '../dates.ts';
import type { DropPlan } from './drop.stored.ts';

/** The products that are released at one moment, which is still ahead. */
export interface Drop<P> {
  opensAt: number;
  products: P[];
}

export const MAX_EARLY_MINUTES = 24 * 60;

/** How many mails one run of housekeeping can be counted on for, at 300 ms each. */
const MAILS_PER_RUN = 500;
/** The schedule in functions/housekeeping.ts. */
export const RUN_EVERY = 5 * MINUTE;
const SPARE_RUNS = 2;
const LEAST_NOTICE = 30 * MINUTE;

/** The soonest first. */
export function dropsOf<P extends { opensAt: number | null }>(products: readonly P[]): Drop<P>[] {
  return [...Map.groupBy(products, ({ opensAt }) => opensAt)]
    .flatMap(([opensAt, ofDrop]) => (opensAt === null ? [] : { opensAt, products: ofDrop }))
    .sort((a, b) => a.opensAt - b.opensAt);
}

/** The plans of drops that are still ahead, each for the drop that has most of its products, as that drop is now. */
export function currentPlans(plans: readonly DropPlan[], drops: readonly Drop<{ id: number }>[]): DropPlan[] {
  const taken = new Set<Drop<unknown>>();
  return plans.flatMap((plan) => {
    const shared = ({ products }: Drop<{ id: number }>): number =>
      products.filter(({ id }) => plan.productIds.includes(id)).length;
    const [drop] = drops
      .filter((each) => shared(each) > 0 && !taken.has(each))
      .sort((a, b) => shared(b) - shared(a));
    if (!drop) return [];
    taken.add(drop);
    return { ...plan, productIds: drop.products.map(({ id }) => id) };
  });
}

/** `plans` must be current. */
export function planFor(
  { products }: Drop<{ id: number }>,
  plans: readonly DropPlan[],
): DropPlan | undefined {
  return plans.find(({ productIds }) => products.some(({ id }) => productIds.includes(id)));
}

/** What its mail is counted under: its release time, unless a drop that has moved since keeps that. */
export function dropIdOf(drop: Drop<{ id: number }>, plans: readonly DropPlan[]): number {
  const freeFrom = (moment: number): number =>
    plans.some(({ id }) => id === moment) ? freeFrom(moment + 1) : moment;
  return planFor(drop, plans)?.id ?? freeFrom(drop.opensAt);
}

/** When to begin, so that the last of so many people has the mail before it opens to them. */
export function mailStartsAt(opensAt: number, plan: DropPlan | undefined, people: number): number {
  const early = plan?.announcement?.withEarlyLink ? plan.earlyMinutes * MINUTE : 0;
  return (
    opensAt - early - Math.max(LEAST_NOTICE, (Math.ceil(people / MAILS_PER_RUN) + SPARE_RUNS) * RUN_EVERY)
  );
}
