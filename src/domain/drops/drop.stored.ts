import { z } from 'zod';

/**
 * The early access and the announcement that staff have prepared for a drop. A drop is the products that share
 * a release time. If the release time is changed, the plan still applies to those products.
 */
export const storedDropPlan = z.strictObject({
  /** The release time that the plan was made for, as a timestamp. It stays the same if the release moves. */
  id: z.int(),
  productIds: z.array(z.int()),
  /** The secret in the drop's early-access link. */
  key: z.string(),
  /** How many minutes before the release the early-access link lets a shopper buy. */
  earlyMinutes: z.int(),
  /**
   * The e-mail to the mailing list, if any: its text, whether it has the early-access link, and who saved it.
   */
  announcement: z
    .strictObject({
      text: z.string(),
      withEarlyLink: z.boolean(),
      by: z.string().nullable(),
      subject: z.string().optional(),
      /** A photo that staff uploaded. */
      picture: z.string().optional(),
    })
    .nullable(),
});

export type DropPlan = z.infer<typeof storedDropPlan>;

export const storedDropMailing = z.strictObject({
  /** A lock on sending: until this time, one background run is sending drop e-mails, and no other is allowed to. */
  leasedUntil: z.number(),
  /** By drop id: how many people have been e-mailed so far (`told`), of how many, and when the drop opens. */
  drops: z.record(z.string(), z.strictObject({ told: z.int(), total: z.int(), opensAt: z.number() })),
});

export type DropMailing = z.infer<typeof storedDropMailing>;
