import { z } from 'zod';

/**
 * Where a visit came from, such as name "instagram", medium "story" and campaign "drop12". The last two can be
 * empty.
 */
export const storedSource = z.strictObject({ name: z.string(), medium: z.string(), campaign: z.string() });

const storedStep = z.enum(['visit', 'bag', 'checkout', 'reminder']);

/**
 * One event in the sales funnel, such as a visit. It is stored by itself until a scheduled job adds it to its
 * month's counts (`storedTraffic`). `id` is random, and identifies the event, not the visitor.
 */
export const storedHit = z.strictObject({
  id: z.string(),
  day: z.string(),
  step: storedStep,
  source: storedSource.nullable(),
});

const storedCounts = z.partialRecord(storedStep, z.int());

export const storedTraffic = z.strictObject({
  /** By day, how often each step was taken from each source. */
  days: z.record(
    z.string(),
    z.array(z.strictObject({ source: storedSource.nullable(), counts: storedCounts })),
  ),
  /** The ids of the latest hits that were added, so that none is added twice. */
  added: z.array(z.string()),
});

export type Source = z.infer<typeof storedSource>;
export type Step = z.infer<typeof storedStep>;
export type Hit = z.infer<typeof storedHit>;
export type Traffic = z.infer<typeof storedTraffic>;
