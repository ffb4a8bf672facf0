import { z } from 'zod';

/**
 * The packing slip and shipping label last printed for each order, oldest first. The key is "SERIAL-slip" or
 * "SERIAL-label", where SERIAL is the order's serial. The value is a hash of what was printed, and how many parcels
 * the order had then.
 */
export const storedPrinted = z.record(z.string(), z.strictObject({ hash: z.string(), parcels: z.int() }));

export type Printed = z.infer<typeof storedPrinted>;
