import { z } from 'zod';

/** The pictures on other sites that the shop has tried to copy and could not. `reason` follows the address in a sentence. */
export const storedPictureFailures = z.array(z.strictObject({ address: z.string(), reason: z.string() }));

export type PictureFailure = z.infer<typeof storedPictureFailures>[number];
