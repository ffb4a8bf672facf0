import { z } from 'zod';

/** Of each secret only a hash is kept, so that what is stored signs nobody in. */
const storedSession = z.strictObject({ hash: z.string(), until: z.number() });

const storedLink = storedSession.extend({
  /** The id of the request that had it mailed. */
  askedAs: z.string(),
  /** A hash of the id of the request that used it, which alone may be sent again. */
  usedAs: z.string().nullable(),
});

const storedMember = z.strictObject({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(['owner', 'packer']),
  lastSignIn: z.number().nullable(),
  links: z.array(storedLink),
  sessions: z.array(storedSession),
});

/** One document, so that a member's links and sessions go in the write that removes them. */
export const storedStaff = z.strictObject({
  members: z.array(storedMember),
  /** Begun with ADMIN_PASSWORD, which is part of each hash. */
  passwordSessions: z.array(storedSession),
});

export type Staff = z.infer<typeof storedStaff>;
export type Member = z.infer<typeof storedMember>;
export type Role = Member['role'];
export type Session = z.infer<typeof storedSession>;
export type SignInLink = z.infer<typeof storedLink>;
