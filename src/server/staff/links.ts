// The mailed links by which staff sign in.
import { HOUR } from '../../domain/dates.ts';
import type { Letter } from '../../domain/mail/mail.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Invitation } from '../../domain/staff/staff.schema.ts';
import type { Member, SignInLink, Staff } from '../../domain/staff/staff.stored.ts';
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
import { compose } from '../mail/compose.ts';
import { requireRelay } from '../mail/relay.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { changeStaff, readStaff } from './members.ts';

/** So that nobody can flood a member's mailbox from the gate. An owner's invitations are not held to it. */
const MOST_OPEN_LINKS = 5;

/**
 * Adds or changes a member, mails them a link, and gives their id. With `again` it changes nobody, so that a page
 * which is out of date cannot undo a removal. The same `requestId` mails no second link.
 */
export async function inviteMember(
  shop: Shop,
  invitation: Invitation,
  { requestId = newId(), again }: { requestId: string | undefined; again: boolean },
): Promise<string> {
  await requireRelay(shop, 'Nobody was invited. Please try later.');
  const freshId = newId();
  const staff = await (again
    ? readStaff(shop)
    : changeStaff(shop, (current) => invite(current, invitation, freshId)));
  const id = memberAt(staff, invitation.email)?.id;
  if (!id) throw new Refusal('not_found', `${invitation.name} is no longer on the staff.`);
  await mailLink(shop, id, requestId, Infinity).catch((cause: unknown) => {
    const message = `${invitation.name} is on the staff, but their link could not be mailed. Check the address and send it again.`;
    throw new Refusal('unavailable', message, { cause });
  });
  return id;
}

/** Waits for nothing that depends on the address, so that it tells nobody who is on the staff. */
export async function requestSignInLink(shop: Shop, email: string, requestId = newId()): Promise<void> {
  await requireRelay(shop, 'Please try later.');
  shop.defer(
    'staff.link',
    readStaff(shop).then((staff) => {
      const member = memberAt(staff, email);
      return member && mailLink(shop, member.id, requestId, MOST_OPEN_LINKS);
    }),
  );
}

/** Trades a link for a session, and gives that session's secret. It works once, or again under the same `requestId`. */
export async function signInByLink(shop: Shop, key: string, requestId = newId()): Promise<string> {
  const hash = idFor(key);
  const usedAs = idFor(requestId);
  // The same for a request that is sent again, so that one link makes one session.
  const secret = idFor(`session ${key} ${requestId}`);
  await changeStaff(shop, (staff) => {
    const now = shop.now();
    const member = staff.members.find(({ links }) => findUnexpired(links, hash, now));
    const link = member && findUnexpired(member.links, hash, now);
    if (member && link?.usedAs === usedAs && findUnexpired(member.sessions, idFor(secret), now)) return staff;
    if (!member || link?.usedAs !== null)
      throw new Refusal('signed_out', 'This link has expired or has been used. Please ask for a new one.');
    return changeMember(staff, member.id, () => ({
      ...member,
      lastSignIn: now,
      links: member.links.map((each) => (each === link ? { ...link, usedAs } : each)),
      sessions: withSession(member.sessions, idFor(secret), now),
    }));
  });
  return secret;
}

/** Not through the outbox, which would store the secret and might deliver it after it has expired. */
async function mailLink(shop: Shop, memberId: string, askedAs: string, mostOpen: number): Promise<void> {
  const key = newId();
  const link = { hash: idFor(key), until: shop.now() + LINK_HOURS * HOUR, askedAs, usedAs: null };
  const changeLinks = (change: (links: SignInLink[]) => SignInLink[]): Promise<Staff> =>
    changeStaff(shop, (staff) =>
      changeMember(staff, memberId, (member) => ({
        ...member,
        links: change(unexpired(member.links, shop.now())),
      })),
    );

  const { members } = await changeLinks((links) => {
    const isRepeat = links.some((each) => each.askedAs === askedAs);
    return isRepeat || links.filter(({ usedAs }) => !usedAs).length >= mostOpen ? links : [...links, link];
  });
  const member = members.find(({ links }) => findUnexpired(links, link.hash, shop.now()));
  if (!member) return;

  try {
    await shop.sendMail(`staff-${link.hash}`, linkLetter(shop, member, key));
  } catch (error) {
    await changeLinks((links) => links.filter(({ hash }) => hash !== link.hash));
    throw error;
  }
}

function linkLetter({ settings, siteUrl }: Shop, { name, email, role }: Member, key: string): Letter {
  return compose(
    { settings, siteUrl },
    {
      to: email,
      subject: `Sign in to the ${settings.name} admin`,
      title: `Hello, ${name}`,
      blocks: [
        {
          paragraph: `You are ${role === 'owner' ? 'an owner' : 'a packer'} at ${settings.name}. Open this link on the phone or computer that you work with, and you stay signed in there for ${SESSION_DAYS} days.`,
        },
        { link: 'Sign in', href: `${siteUrl}/admin?key=${key}` },
        {
          paragraph: `It works once, for ${LINK_HOURS} hours, so do not forward it. You can ask for another at ${siteUrl}/admin.`,
        },
      ],
    },
  );
}
