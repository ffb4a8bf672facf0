import type { Session } from '../../domain/staff/staff.stored.ts';
import { type Actor, findUnexpired, PASSWORD_HOLDER, withSession } from '../../domain/staff/staff.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { changeStaff, readStaff } from './members.ts';

/** Who holds the session with this secret, if anybody still does. Read on each call, so that a removal works at once. */
export async function actorFor(shop: Shop, secret: string): Promise<Actor | null> {
  const { members, passwordSessions } = await readStaff(shop);
  if (findUnexpired(passwordSessions, passwordHashOf(shop, secret), shop.now())) return PASSWORD_HOLDER;
  const member = members.find(({ sessions }) => findUnexpired(sessions, idFor(secret), shop.now()));
  return member ? { id: member.id, name: member.name, role: member.role } : null;
}

/** For someone who has given the password. Gives the session's secret. */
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

/** Under another password it matches nothing. Without the secret, it gives a guesser nothing to try passwords against. */
function passwordHashOf({ config }: Shop, secret: string): string {
  return idFor(`${secret} ${config.adminPassword}`);
}
