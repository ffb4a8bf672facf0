import { z } from 'zod';

/** `mailId` is fixed on joining, so that being told twice sends one mail. */
export const storedWaitlistEntry = z.strictObject({ email: z.string(), mailId: z.string() });
