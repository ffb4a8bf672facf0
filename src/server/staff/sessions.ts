import type { Session } from '../../domain/staff/staff.stored.ts';
import { type Actor, findUnexpired, PASSWORD_HOLDER, withSession } from '../../domain/staff/staff.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { changeStaff, readStaff } from './members.ts';

/**
 * The person signed in with this session secret, or null. Storage is read on every request, so that removing
 * a member takes effect at once.
 */
export async function actorFor(shop: Shop, secret: string): Promise<Actor | null> {
  const { members, passwordSessions } = await readStaff(shop);
  if (findUnexpired(passwordSessions, passwordHashOf(shop, secret), shop.now())) return PASSWORD_HOLDER;
  const member = members.find(({ sessions }) => findUnexpired(sessions, idFor(secret), shop.now()));
  return member ? { id: member.id, name: member.name, role: member.role } : null;
}

/** Starts a session for someone who has given the admin password, and returns the session's secret. */
export async function beginPasswordSession(shop: Shop): Promise<string> {
  const secret = newId();
  await changeStaff(shop, (staff) => ({
    ...staff,
    passwordSessions: withSession(staff.passwordSessions, passwordHashOf(shop, secret), shop.now()),
  }));
  return secret;
}

export async function endSession(shop: Shop, secret: string): Promise<void> {
  const isOther = ({ hash }: Session): boolean =>
    hash !== idFor(secret) && hash !== passwordHashOf(shop, secret);
  await changeStaff(shop, ({ members, passwordSessions, requests }) => ({
    requests,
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
