import { z } from 'zod';

/**
 * The pictures on other sites that the shop has tried to copy and could not. `address` is the picture's URL, and
 * `reason` is worded to be shown after it, as in "could not be read".
 */
export const storedPictureFailures = z.array(z.strictObject({ address: z.string(), reason: z.string() }));

export type PictureFailure = z.infer<typeof storedPictureFailures>[number];
