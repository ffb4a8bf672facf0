import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import type { Member, Staff } from '../../domain/staff/staff.stored.ts';
import { invite, NO_STAFF, memberAt } from '../../domain/staff/staff.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { pick } from '../../domain/pick.ts';

const LISTED_FIELDS = ['id', 'name', 'email', 'role', 'lastSignIn'] as const;

export type ListedMember = Pick<Member, (typeof LISTED_FIELDS)[number]>;

async function readStaff(shop: Shop): Promise<Staff> {
  return (await shop.store.read(documents.staff)) ?? NO_STAFF;
}

export async function changeStaff(shop: Shop, change: (staff: Staff) => Staff): Promise<Staff> {
  const staff = await shop.store.update(documents.staff, (stored) => {
    const next = change(stored ?? NO_STAFF);
    return isSame(next, stored ?? NO_STAFF) ? stored : next;
  });
  return staff ?? NO_STAFF;
}

export async function listMembers(shop: Shop): Promise<ListedMember[]> {
  const { members } = await readStaff(shop);
  return members.map((member) => pick(member, LISTED_FIELDS));
}

/** Changes a member's name or role, and returns their id. `was` is the name and role that the owner saw. */
export async function editMember(
  shop: Shop,
  { was, email, name, role }: Pick<Member, 'email' | 'name' | 'role'> & { was?: unknown },
): Promise<string> {
  const memberIn = (staff: Staff): Member => {
    const known = memberAt(staff, email);
    if (!known) throw new Refusal('not_found', 'That person is no longer on the staff.');
    return known;
  };
  const changed = await changeStaff(shop, (staff) => {
    const known = memberIn(staff);
    requireUnchanged('this member', {
      seen: was,
      current: pick(known, ['name', 'role']),
      wanted: { name, role },
    });
    return invite(staff, { name, role, email: known.email }, known.id);
  });
  return memberIn(changed).id;
}

/** Removes a member, with their sign-in links and sessions. Their name stays in history entries. */
export async function removeMember(shop: Shop, id: string): Promise<void> {
  // Recorded apart from the staff list, so that no backup of the list brings the member back.
  if ((await readStaff(shop)).members.some((member) => member.id === id))
    await shop.store.create(documents.removedMember(id), shop.now());
  await changeStaff(shop, (staff) => ({
    ...staff,
    members: staff.members.filter((member) => member.id !== id),
  }));
}
