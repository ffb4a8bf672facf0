import { z } from 'zod';

/** What the published site says of itself, at /build.json. */
export const builtFromSchema = z.object({
  changes: z.int(),
  builtAt: z.number(),
  /** When a sale or a release will first make its pages wrong. */
  staleAt: z.number().nullish(),
  productIds: z.array(z.int()).optional(),
});

export type BuiltFrom = z.infer<typeof builtFromSchema>;
