import { z } from 'zod';

/** How its shopper wants an order. */
export const storedDelivery = z.strictObject({
  /** As it was when it was chosen. Null where staff set the shipping, and before there were rates. */
  rate: z
    .strictObject({
      id: z.string(),
      name: z.string(),
      days: z.int(),
      /** Not the one that most orders go by, so packers must be told. */
      isSpecial: z.boolean(),
      /** The hours at which it can be collected. The order's address is then the shop's own. */
      pickUp: z.string().nullable(),
    })
    .nullable(),
  phone: z.string(),
  note: z.string(),
});

export type Delivery = z.infer<typeof storedDelivery>;
