import { z } from 'zod';

export const storedPublishing = z.strictObject({
  /** The number of saves by staff. Each build records the number that it started from. */
  changes: z.int(),
  changedAt: z.number(),
  /** The latest call to Netlify's build hook, which starts a rebuild of the site. */
  request: z
    .strictObject({ changes: z.int(), at: z.number(), hook: z.enum(['calling', 'called', 'failed']) })
    .nullable(),
  /** The latest failed build: how many saves it included, and why it failed. */
  failure: z.strictObject({ changes: z.int(), reason: z.string() }).optional(),
  /** How many automatic rebuilds were requested in `month`. */
  automatic: z.strictObject({ month: z.string(), count: z.int() }),
});

export type Publishing = z.infer<typeof storedPublishing>;
