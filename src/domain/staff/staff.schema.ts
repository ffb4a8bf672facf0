import { z } from 'zod';
import { emailSchema } from '../customers/customer.schema.ts';
import { requiredLine } from '../text.schema.ts';

export const invitationSchema = z.object({
  name: requiredLine(60),
  email: emailSchema,
  role: z.enum(['owner', 'support', 'packer']),
});

export type Invitation = z.infer<typeof invitationSchema>;
