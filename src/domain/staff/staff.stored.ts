import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

/** Of each secret only a hash is kept, so that what is stored signs nobody in. */
const storedSecret = z.strictObject({ hash: z.string(), until: z.number() });

const storedMember = z.strictObject({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(['owner', 'packer']),
  lastSignIn: z.number().nullable(),
  /** The sign-in links that have been mailed and not yet used. */
  links: z.array(storedSecret),
  sessions: z.array(storedSecret),
});

/** One document, so that a member's links and sessions go in the write that removes them. */
export const storedStaff = z.strictObject({
  members: z.array(storedMember),
  /** Begun with ADMIN_PASSWORD, which is part of each hash. */
  passwordSessions: z.array(storedSecret),
  /** The latest invitations and sign-ins. */
  requests: storedRequests,
});

export type Staff = z.infer<typeof storedStaff>;
export type Member = z.infer<typeof storedMember>;
export type Role = Member['role'];
export type Session = z.infer<typeof storedSecret>;
