import { MINUTE } from '../dates.ts';
import type { DropPlan } from './drop.stored.ts';

/** A drop: the products that are released at the same future moment. */
export interface Drop<P> {
  opensAt: number;
  products: P[];
}

export const MAX_EARLY_MINUTES = 24 * 60;

/**
 * How often the scheduled housekeeping function runs, which starts any drop e-mails that are due. Must match the
 * schedule in functions/housekeeping.ts.
 */
export const RUN_EVERY = 5 * MINUTE;
/** A safety factor on the time needed to send a drop's e-mails, in case the mail server is slower than expected. */
const SLOWER_BY = 3;
/** A drop's e-mails start going out at least this long before it opens. */
const LEAST_NOTICE = 30 * MINUTE;

/** Groups the unreleased products into drops by release time, soonest first. */
export function dropsOf<P extends { opensAt: number | null }>(products: readonly P[]): Drop<P>[] {
  return [...Map.groupBy(products, ({ opensAt }) => opensAt)]
    .flatMap(([opensAt, ofDrop]) => (opensAt === null ? [] : { opensAt, products: ofDrop }))
    .sort((a, b) => a.opensAt - b.opensAt);
}

/**
 * Matches each stored plan to the upcoming drop that has most of the plan's products, and updates the plan's
 * product ids to that drop's. A plan that matches no drop is left out.
 */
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

/** The plan for a drop, if staff have made one. `plans` must come from `currentPlans`. */
export function planFor(
  { products }: Drop<{ id: number }>,
  plans: readonly DropPlan[],
): DropPlan | undefined {
  return plans.find(({ productIds }) => products.some(({ id }) => productIds.includes(id)));
}

/**
 * The id under which a drop's e-mails are counted: the id of the drop's plan, or else the drop's release time.
 * A plan keeps its id when its drop is rescheduled, so if another plan has that time as its id, the next free
 * number is used.
 */
export function dropIdOf(drop: Drop<{ id: number }>, plans: readonly DropPlan[]): number {
  const freeFrom = (moment: number): number =>
    plans.some(({ id }) => id === moment) ? freeFrom(moment + 1) : moment;
  return planFor(drop, plans)?.id ?? freeFrom(drop.opensAt);
}

/** When to start sending a drop's e-mails, so that the last recipient has theirs before they can buy. */
export function mailStartsAt(
  opensAt: number,
  plan: DropPlan | undefined,
  recipients: number,
  perSecond: number,
): number {
  const early = plan?.announcement?.withEarlyLink ? plan.earlyMinutes * MINUTE : 0;
  const sending = Math.ceil((SLOWER_BY * recipients) / perSecond / 60) * MINUTE;
  // Allow three more housekeeping intervals: the run that starts the sending might be late, and the background
  // function that sends might be killed once and have to be started again.
  return opensAt - early - Math.max(LEAST_NOTICE, sending + 3 * RUN_EVERY);
}
