import { DAY } from '../dates.ts';
import { invalid, Refusal } from '../refusal.ts';
import { normalizeText } from '../words.ts';
import type { Invitation } from './staff.schema.ts';
import type { Member, Role, Session, Staff } from './staff.stored.ts';

/** How long an e-mailed sign-in link works. */
export const LINK_HOURS = 24;
export const SESSION_DAYS = 30;
const MAX_MEMBERS = 50;
/** The most sessions that one person can have. Signing in on one more device ends the oldest session. */
const MAX_SESSIONS = 20;

export const NO_STAFF: Staff = { members: [], passwordSessions: [], requests: [] };

/** Whoever is using the admin. */
export interface Actor {
  /** The staff member's id, or null for someone who signed in with ADMIN_PASSWORD. */
  id: string | null;
  name: string;
  role: Role;
}

export const PASSWORD_HOLDER: Actor = { id: null, name: 'Admin password', role: 'owner' };

export function memberAt({ members }: Staff, email: string): Member | undefined {
  return members.find((member) => member.email.toLowerCase() === email.toLowerCase());
}

/**
 * Adds a member of staff. If the e-mail address is already a member's, that member gets the new name and
 * role, and stays signed in.
 */
export function invite(staff: Staff, invitation: Invitation, freshId: string): Staff {
  const known = memberAt(staff, invitation.email);
  const isNameTaken = staff.members.some(
    (other) => other !== known && normalizeText(other.name) === normalizeText(invitation.name),
  );
  if (isNameTaken) throw invalid([['name', 'is taken. Add a surname, so that the history tells them apart']]);
  if (known) return changeMember(staff, known.id, (member) => ({ ...member, ...invitation }));
  if (staff.members.length >= MAX_MEMBERS)
    throw new Refusal('over_limit', `A shop can have up to ${MAX_MEMBERS} staff. Remove someone first.`);
  const member = { ...invitation, id: freshId, lastSignIn: null, links: [], sessions: [] };
  return { ...staff, members: [...staff.members, member] };
}

export function changeMember(staff: Staff, id: string, change: (member: Member) => Member): Staff {
  return { ...staff, members: staff.members.map((member) => (member.id === id ? change(member) : member)) };
}

export function unexpired<T extends Session>(secrets: readonly T[], now: number): T[] {
  return secrets.filter(({ until }) => until > now);
}

export function findUnexpired<T extends Session>(
  secrets: readonly T[],
  hash: string,
  now: number,
): T | undefined {
  return unexpired(secrets, now).find((secret) => secret.hash === hash);
}

export function withSession(sessions: readonly Session[], hash: string, now: number): Session[] {
  return [...unexpired(sessions, now), { hash, until: now + SESSION_DAYS * DAY }].slice(-MAX_SESSIONS);
}

export function ownersOnly(): Refusal {
  return new Refusal('owners_only', 'Only an owner can do this.');
}
