import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

/**
 * A sign-in link or a session, valid until `until`. Only a hash of its secret is stored, so that stored data
 * cannot be used to sign in.
 */
const storedSecret = z.strictObject({ hash: z.string(), until: z.number() });

const storedMember = z.strictObject({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(['owner', 'support', 'packer']),
  lastSignIn: z.number().nullable(),
  /** The sign-in links that have been e-mailed and not yet used. */
  links: z.array(storedSecret),
  sessions: z.array(storedSecret),
});

/**
 * All staff are in one document, so that the write that removes a member also removes their links and
 * sessions.
 */
export const storedStaff = z.strictObject({
  members: z.array(storedMember),
  /**
   * Sessions begun with ADMIN_PASSWORD. The password is part of each hash, so changing the password ends these
   * sessions.
   */
  passwordSessions: z.array(storedSecret),
  /**
   * Identifies the password with which `passwordSessions` were begun. When the password changes they are deleted,
   * so that going back to the old password does not revive them.
   */
  passwordId: z.string().optional(),
  /** The latest invitation and sign-in requests, so that a repeated request is applied only once. */
  requests: storedRequests,
});

export type Staff = z.infer<typeof storedStaff>;
export type Member = z.infer<typeof storedMember>;
export type Role = Member['role'];
export type Session = z.infer<typeof storedSecret>;
