// The mailed links by which staff sign in.
import { HOUR } from '../../domain/dates.ts';
import {
  applyOnce,
  findRepeat,
  withoutRequest,
  withRequest,
  type KeyedRequest,
} from '../../domain/idempotency.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Invitation } from '../../domain/staff/staff.schema.ts';
import type { Member, Staff } from '../../domain/staff/staff.stored.ts';
import {
  changeMember,
  findUnexpired,
  invite,
  LINK_HOURS,
  memberAt,
  SESSION_DAYS,
  unexpired,
  withSession,
} from '../../domain/staff/staff.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { composeEmail } from '../mail/compose.ts';
import { requireRelay } from '../mail/relay.ts';
import { idFor, newId } from '../platform/ids.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { logRequest } from '../storage/request-log.ts';
import { changeStaff } from './members.ts';

/**
 * The most unused links that the sign-in page will mail to one member. An owner's invitations are not
 * limited.
 */
const MAX_OPEN_LINKS = 5;

interface InvitationOptions {
  id?: string | undefined;
  /**
   * True to only send a new link and change no member, so that an out-of-date admin page cannot re-add a removed
   * member.
   */
  again: boolean;
  /** The name and role that the owner saw for the invited e-mail address, or null if they saw no such member. */
  was?: unknown;
}

/** Adds or changes a member, mails them a sign-in link, and returns their id. */
export async function inviteMember(
  shop: Shop,
  { id, again, was, ...invitation }: Invitation & InvitationOptions,
): Promise<string> {
  await requireRelay(shop, 'Nobody was invited. Please try later.');
  const { name, email, role } = invitation;
  const request = keyedRequest(id, { ...invitation, again }, shop.now());
  const [freshId, linkKey] = [newId(), newId()];

  const staff = await changeStaff(shop, (current) =>
    applyOnce(current, request, () => {
      if (again) return withLink(current, email, linkKey, shop.now());
      const known = memberAt(current, email);
      const stored = known ? { name: known.name, role: known.role } : null;
      requireUnchanged('this member', { seen: was, current: stored, wanted: { name, role } });
      return withLink(invite(current, invitation, freshId), email, linkKey, shop.now());
    }),
  );
  const member = memberAt(staff, email);
  if (!member) throw new Refusal('not_found', `${name} is no longer on the staff.`);
  await mailLink(shop, member, linkKey, request).catch((cause: unknown) => {
    const message = `${name} is on the staff, but their link could not be mailed. Check the address and send it again.`;
    throw new Refusal('unavailable', message, { cause });
  });
  return member.id;
}

/**
 * E-mails a member a new sign-in link. The response waits for nothing that depends on the address, so it does
 * not reveal who is on the staff.
 */
export async function requestSignInLink(shop: Shop, email: string, id: string | undefined): Promise<void> {
  await requireRelay(shop, 'Please try later.');
  const request = keyedRequest(id, { signInAs: email }, shop.now());
  if (request && (await logRequest(shop.store, request)).isRepeat) return;

  const linkKey = newId();
  const mailing = changeStaff(shop, (staff) => {
    const openLinks = unexpired(memberAt(staff, email)?.links ?? [], shop.now());
    return openLinks.length < MAX_OPEN_LINKS ? withLink(staff, email, linkKey, shop.now()) : staff;
  }).then((staff) => {
    const member = memberAt(staff, email);
    return member && mailLink(shop, member, linkKey);
  });
  shop.defer('staff.link', mailing);
}

/**
 * Exchanges a sign-in link for a session, and returns the session's secret. A link works once, or again in a
 * retry with the same idempotency key (`id`).
 */
export async function signInByLink(shop: Shop, key: string, id = newId()): Promise<string> {
  const now = shop.now();
  const request = keyedRequest(id, { key }, now);
  // A retry derives the same secret, so one link makes only one session.
  const secret = idFor(`session ${key} ${id}`);
  await changeStaff(shop, (staff) => {
    const earlier = findRepeat(staff, request);
    const isSignedIn = staff.members.some(({ sessions }) => findUnexpired(sessions, idFor(secret), now));
    if (earlier && isSignedIn && now < earlier.at + LINK_HOURS * HOUR) return staff;

    const member = staff.members.find(({ links }) => findUnexpired(links, idFor(key), now));
    if (!member)
      throw new Refusal('signed_out', 'This link has expired or has been used. Please ask for a new one.');
    const signedIn = changeMember(withoutLink(staff, member.id, key), member.id, (each) => ({
      ...each,
      lastSignIn: now,
      sessions: withSession(each.sessions, idFor(secret), now),
    }));
    return withRequest(signedIn, request);
  });
  return secret;
}

function withLink(staff: Staff, email: string, key: string, now: number): Staff {
  const member = memberAt(staff, email);
  if (!member) return staff;
  const links = [...unexpired(member.links, now), { hash: idFor(key), until: now + LINK_HOURS * HOUR }];
  return changeMember(staff, member.id, () => ({ ...member, links }));
}

function withoutLink(staff: Staff, memberId: string, key: string): Staff {
  return changeMember(staff, memberId, (member) => ({
    ...member,
    links: member.links.filter(({ hash }) => hash !== idFor(key)),
  }));
}

/**
 * E-mails the link, if it was stored for the member. If sending fails, the link and the request's idempotency
 * record are removed. The e-mail skips the outbox, which would store the secret and might deliver the link
 * after it has expired.
 */
async function mailLink(shop: Shop, member: Member, key: string, request?: KeyedRequest): Promise<void> {
  if (!findUnexpired(member.links, idFor(key), shop.now())) return;
  try {
    await shop.sendMail(`staff-${idFor(key)}`, linkEmail(shop, member, key));
  } catch (error) {
    await changeStaff(shop, (staff) => withoutRequest(withoutLink(staff, member.id, key), request?.key));
    throw error;
  }
}

function linkEmail({ settings, siteUrl }: Shop, { name, email, role }: Member, key: string): Email {
  return composeEmail(
    { settings, siteUrl },
    {
      to: email,
      subject: `Sign in to the ${settings.name} admin`,
      title: `Hello, ${name}`,
      blocks: [
        {
          paragraph: `You are ${{ owner: 'an owner', support: 'in customer support', packer: 'a packer' }[role]} at ${settings.name}. Open this link on the phone or computer that you work with, and you stay signed in there for ${SESSION_DAYS} days.`,
        },
        { link: 'Sign in', href: `${siteUrl}/admin?key=${key}` },
        {
          paragraph: `It works once, for ${LINK_HOURS} hours, so do not forward it. You can ask for another at ${siteUrl}/admin.`,
        },
      ],
    },
  );
}
