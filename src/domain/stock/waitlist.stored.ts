import { z } from 'zod';

/**
 * A shopper who is waiting for a back-in-stock e-mail. `mailId` is that e-mail's id in the outbox. It is
 * fixed on joining, so that notifying the shopper twice sends only one e-mail.
 */
export const storedWaitlistEntry = z.strictObject({ email: z.string(), mailId: z.string() });
