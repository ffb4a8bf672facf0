import { z } from 'zod';

export const storedPublishing = z.strictObject({
  /** Counts staff's saves. A build records the count that it began from. */
  changes: z.int(),
  changedAt: z.number(),
  /** The latest call to the build hook. */
  request: z
    .strictObject({ changes: z.int(), at: z.number(), hook: z.enum(['calling', 'called', 'failed']) })
    .nullable(),
  automatic: z.strictObject({ month: z.string(), count: z.int() }),
});

export type Publishing = z.infer<typeof storedPublishing>;
