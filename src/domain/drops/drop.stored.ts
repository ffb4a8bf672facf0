import { z } from 'zod';

/** What staff have prepared for the products that share a release time. It follows them if that time moves. */
export const storedDropPlan = z.strictObject({
  /** The release time that it was made for. */
  id: z.int(),
  productIds: z.array(z.int()),
  /** The secret in its early link. */
  key: z.string(),
  /** How much sooner that link opens it. */
  earlyMinutes: z.int(),
  announcement: z
    .strictObject({ text: z.string(), withEarlyLink: z.boolean(), by: z.string().nullable() })
    .nullable(),
});

export type DropPlan = z.infer<typeof storedDropPlan>;
