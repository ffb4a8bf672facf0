import type { Session, Staff } from '../../domain/staff/staff.stored.ts';
import { type Actor, findUnexpired, PASSWORD_HOLDER, withSession } from '../../domain/staff/staff.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { changeStaff } from './members.ts';

/**
 * The person signed in with this session secret, or null. Storage is read on every request, so that removing
 * a member takes effect at once.
 */
export async function actorFor(shop: Shop, secret: string): Promise<Actor | null> {
  const { members, passwordSessions } = await endSessionsOfOtherPasswords(shop);
  if (findUnexpired(passwordSessions, passwordHashOf(shop, secret), shop.now())) return PASSWORD_HOLDER;
  const member = members.find(({ sessions }) => findUnexpired(sessions, idFor(secret), shop.now()));
  return member ? { id: member.id, name: member.name, role: member.role } : null;
}

/** Starts a session for someone who has given the admin password, and returns the session's secret. */
export async function beginPasswordSession(shop: Shop): Promise<string> {
  const secret = newId();
  await changeStaff(shop, (staff) => ({
    ...staff,
    passwordId: passwordIdOf(shop),
    passwordSessions: withSession(
      withCurrentPassword(shop, staff).passwordSessions,
      passwordHashOf(shop, secret),
      shop.now(),
    ),
  }));
  return secret;
}

/** Deletes the sessions that were begun with another admin password, and returns the staff. */
export function endSessionsOfOtherPasswords(shop: Shop): Promise<Staff> {
  return changeStaff(shop, (staff) => withCurrentPassword(shop, staff));
}

function withCurrentPassword(shop: Shop, staff: Staff): Staff {
  const passwordId = passwordIdOf(shop);
  const { passwordSessions, passwordId: known = passwordId } = staff;
  if (passwordSessions.length === 0) return staff;
  return { ...staff, passwordId, passwordSessions: known === passwordId ? passwordSessions : [] };
}

/** The hash covers Stripe's secret key too, so that stored data cannot be used to guess the password. */
function passwordIdOf({ config }: Shop): string {
  return idFor(`password ${config.adminPassword} ${config.stripe?.secretKey}`).slice(0, 8);
}

export async function endSession(shop: Shop, secret: string): Promise<void> {
  const isOther = ({ hash }: Session): boolean =>
    hash !== idFor(secret) && hash !== passwordHashOf(shop, secret);
  await changeStaff(shop, ({ members, passwordSessions, ...staff }) => ({
    ...staff,
    members: members.map((member) => ({ ...member, sessions: member.sessions.filter(isOther) })),
    passwordSessions: passwordSessions.filter(isOther),
  }));
}

/**
 * The hash stored for a password session. It covers the admin password, so changing the password ends the
 * session. It also covers the session's secret, so the hash alone cannot be used to guess the password.
 */
function passwordHashOf({ config }: Shop, secret: string): string {
  return idFor(`${secret} ${config.adminPassword}`);
}
