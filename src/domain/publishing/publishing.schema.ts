import { z } from 'zod';

/** The contents of /build.json, which says what data the published site was built from. */
export const builtFromSchema = z.object({
  /** How many saves by staff the build includes. */
  changes: z.int(),
  builtAt: z.number(),
  /**
   * When the built pages will first go out of date because of a timed change to a product: its release, the start
   * or end of a sale or offer, or the end of its pre-order.
   */
  staleAt: z.number().nullish(),
  productIds: z.array(z.int()).optional(),
});

export type BuiltFrom = z.infer<typeof builtFromSchema>;
