import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import type { Invitation } from '../../../domain/staff/staff.schema.ts';
import type { Role } from '../../../domain/staff/staff.stored.ts';
import type { ListedMember } from '../../../server/staff/members.ts';
import { Await } from '../../Await.tsx';
import type { Submission } from '../../use-form.ts';
import { useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useOffice } from '../parts/office.ts';

const ROLES: Record<Role, string> = { packer: 'Packer', owner: 'Owner' };

const loadStaff = (): Promise<ListedMember[]> => read(() => admin.staff.$get());

export default function StaffScreen(): ReactNode {
  const loaded = useScreenData(loadStaff);
  const { actor } = useOffice();

  async function invite({ name, email, role }: Invitation, id: string, again = false): Promise<void> {
    // A link that could not be mailed leaves its member on the list all the same.
    await send(() => admin.staff.$post({ json: { name, email, role, id, again } })).finally(loaded.reload);
    toast('Link sent', `To ${email}`);
  }

  async function submit({ value, id, clear }: Submission): Promise<void> {
    const role = value('role') === 'owner' ? 'owner' : 'packer';
    await invite({ name: value('name'), email: value('email'), role }, id);
    clear();
  }

  async function remove({ id, name }: ListedMember): Promise<void> {
    if (id === actor.id && !confirm('Remove yourself? You will be signed out at once.')) return;
    await send(() => admin.staff[':id'].$delete({ param: { id } }));
    toast(`${name} is removed`);
    loaded.reload();
  }

  return (
    <div className="with-aside">
      <Await loaded={loaded} what="the staff">
        {(members) => (
          <ul className="entries">
            {members.map((member) => (
              <li className="row row--apart" key={member.id}>
                <Person member={member} />
                <div className="toolbar">
                  <ActionForm action="Send Link" quiet submit={({ id }) => invite(member, id, true)} />
                  <ActionForm action="Remove" quiet submit={() => remove(member)} />
                </div>
              </li>
            ))}
            {members.length === 0 && (
              <li className="muted">Nobody has been invited yet, so only the password opens the admin.</li>
            )}
          </ul>
        )}
      </Await>
      <section className="panel stack">
        <h2 className="label">Invite someone</h2>
        <ActionForm action="Send Invitation" submit={submit}>
          {({ field }) => (
            <>
              <Field {...field('name', 'Name')} required maxLength={60} autoComplete="off" />
              <Field {...field('email', 'Email')} type="email" required autoComplete="off" />
              <SelectField {...field('role', 'Role')}>
                {Object.entries(ROLES).map(([role, label]) => (
                  <option key={role} value={role}>
                    {label}
                  </option>
                ))}
              </SelectField>
              <p className="small muted">
                A packer ships orders and counts stock, and sees no money. An owner can do everything. To
                change someone's name or role, invite their address again.
              </p>
            </>
          )}
        </ActionForm>
      </section>
    </div>
  );
}

function Person({ member: { id, name, email, role, lastSignIn } }: { member: ListedMember }): ReactNode {
  const { settings, actor } = useOffice();
  return (
    <div className="text">
      <h2 className="line__name">
        {name} {id === actor.id && '(you) '}
        <span className="badge muted">{ROLES[role]}</span>
      </h2>
      <p className="small muted">{email}</p>
      <p className="small muted">
        {lastSignIn
          ? `Last signed in ${formatMoment(lastSignIn, settings.timeZone)}`
          : 'Has not signed in yet'}
      </p>
    </div>
  );
}
