import { z } from 'zod';

export const storedAddress = z.strictObject({
  line1: z.string(),
  line2: z.string(),
  city: z.string(),
  state: z.string(),
  postalCode: z.string(),
  country: z.string(),
});

export const storedProfile = z.strictObject({ email: z.string(), name: z.string() });
export const storedCustomer = storedProfile.extend({ address: storedAddress });

export type Address = z.infer<typeof storedAddress>;
export type Profile = z.infer<typeof storedProfile>;
export type Customer = z.infer<typeof storedCustomer>;
