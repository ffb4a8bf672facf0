import { z } from 'zod';
import { requiredLine } from '../text.schema.ts';
import { emailSchema } from './customer.schema.ts';

export const newMessageSchema = z.object({
  name: requiredLine(100),
  email: emailSchema,
  subject: requiredLine(200),
  message: z.string().trim().min(1, 'is required').max(5000, 'must be at most 5000 characters'),
});

export type NewMessage = z.infer<typeof newMessageSchema>;
