import { z } from 'zod';

/** The delivery that the shopper chose for an order: the shipping rate, a phone number and a note. */
export const storedDelivery = z.strictObject({
  /**
   * A copy of the shipping rate as it was when chosen. Null if staff set the shipping charge, or if the order
   * is older than the shop's support for rates.
   */
  rate: z
    .strictObject({
      id: z.string(),
      name: z.string(),
      days: z.int(),
      /** True for a pick-up or any rate but the default one, so that packers can be alerted. */
      isSpecial: z.boolean(),
      /** For a pick-up, the collection hours. The order's address is then the shop's own. */
      pickUp: z.string().nullable(),
    })
    .nullable(),
  phone: z.string(),
  note: z.string(),
});

export type Delivery = z.infer<typeof storedDelivery>;
