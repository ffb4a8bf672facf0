import { z } from 'zod';

/** The checkouts of one e-mail address, door or card that have had limited products, oldest first. Units are by product id. */
export const storedPurchases = z.array(
  z.strictObject({ checkoutId: z.string(), units: z.record(z.string(), z.int()) }),
);

export type Purchases = z.infer<typeof storedPurchases>;
