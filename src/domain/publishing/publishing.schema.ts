import { z } from 'zod';

/** The contents of /build.json, which says what data the published site was built from. */
export const builtFromSchema = z.object({
  /** How many saves by staff the build includes. */
  changes: z.int(),
  builtAt: z.number(),
  /** The first time at which a sale or a release will make the built pages out of date. */
  staleAt: z.number().nullish(),
  productIds: z.array(z.int()).optional(),
});

export type BuiltFrom = z.infer<typeof builtFromSchema>;
