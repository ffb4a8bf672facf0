import { z } from 'zod';

export const publishingSchema = z.object({
  /** Counts staff's saves. A build records the count that it began from. */
  changes: z.int(),
  changedAt: z.number(),
  /** The latest call to the build hook. */
  request: z
    .object({ changes: z.int(), at: z.number(), hook: z.enum(['calling', 'called', 'failed']) })
    .nullable(),
  automatic: z.object({ month: z.string(), count: z.int() }),
});

/** What the published site says of itself, at /build.json. */
export const builtFromSchema = z.object({
  changes: z.int(),
  builtAt: z.number(),
  productIds: z.array(z.int()).optional(),
});

export type Publishing = z.infer<typeof publishingSchema>;
export type BuiltFrom = z.infer<typeof builtFromSchema>;
