import type { ComponentProps, ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import type { Invitation } from '../../../domain/staff/staff.schema.ts';
import type { Role } from '../../../domain/staff/staff.stored.ts';
import type { ListedMember } from '../../../server/staff/members.ts';
import type { Submission } from '../../use-form.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useAdmin } from '../parts/admin-context.ts';

const ROLES: Record<Role, string> = { packer: 'Packer', support: 'Support', owner: 'Owner' };

export default function StaffScreen(): ReactNode {
  const query = useScreenQuery(queries.staff);
  const save = useSave();
  const { actor } = useAdmin();

  async function invite({ name, email, role }: Invitation, id: string, again = false): Promise<void> {
    const listed = query.data?.find((member) => member.email.toLowerCase() === email.toLowerCase());
    const was = listed ? { name: listed.name, role: listed.role } : null;
    // Somebody who is on the staff already keeps their role.
    await save(
      send(() => admin.staff.$post({ json: { name, email, role: listed?.role ?? role, id, again, was } })),
    );
    toast('Link sent', `To ${email}`);
  }

  async function submit({ value, id, clear }: Submission): Promise<void> {
    await invite({ name: value('name'), email: value('email'), role: roleIn(value) }, id);
    clear();
  }

  async function edit({ email, name, role }: ListedMember, { value }: Submission): Promise<void> {
    const json = { email, name: value('name'), role: roleIn(value), sendsLink: false, was: { name, role } };
    await save(send(() => admin.staff.$post({ json })));
    toast('Saved');
  }

  async function remove({ id, name }: ListedMember): Promise<void> {
    if (id === actor.id && !confirm('Remove yourself? You will be signed out at once.')) return;
    await save(send(() => admin.staff[':id'].$delete({ param: { id } })));
    toast(`${name} is removed`);
  }

  return (
    <div className="with-aside">
      <AwaitQuery query={query} what="the staff">
        {(members) => (
          <ul className="entries">
            {members.map((member) => (
              <li className="stack" key={member.id}>
                <div className="row row--apart">
                  <Person member={member} />
                  <div className="toolbar">
                    <ActionForm action="Send Link" quiet submit={({ id }) => invite(member, id, true)} />
                    <ActionForm action="Remove" quiet submit={() => remove(member)} />
                  </div>
                </div>
                <details className="disclosure">
                  <summary>
                    Edit<span className="visually-hidden"> {member.name}</span>
                  </summary>
                  <ActionForm
                    action="Save"
                    quiet
                    saved={`${member.name}, ${ROLES[member.role]}`}
                    submit={(submission) => edit(member, submission)}
                  >
                    {({ field }) => (
                      <div className="fields">
                        <Field
                          {...field('name', 'Known as')}
                          required
                          maxLength={60}
                          defaultValue={member.name}
                        />
                        <RoleField {...field('role', 'Works as')} defaultValue={member.role} />
                      </div>
                    )}
                  </ActionForm>
                </details>
              </li>
            ))}
            {members.length === 0 && (
              <li className="muted">Nobody has been invited yet, so only the password opens the admin.</li>
            )}
          </ul>
        )}
      </AwaitQuery>
      <section className="panel stack">
        <h2 className="label">Invite someone</h2>
        <ActionForm action="Send Invitation" submit={submit}>
          {({ field }) => (
            <>
              <Field {...field('name', 'Name')} required maxLength={60} autoComplete="off" />
              <Field {...field('email', 'Email')} type="email" required autoComplete="off" />
              <RoleField {...field('role', 'Role')} />
              <p className="small muted">
                A packer ships orders and counts stock, and sees no money. Support looks after customers,
                messages, addresses and returns. An owner can do everything.
              </p>
            </>
          )}
        </ActionForm>
      </section>
    </div>
  );
}

function RoleField(props: ComponentProps<typeof SelectField>): ReactNode {
  return (
    <SelectField {...props}>
      {Object.entries(ROLES).map(([role, label]) => (
        <option key={role} value={role}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

function roleIn(value: Submission['value']): Role {
  return (['owner', 'support'] as const).find((role) => role === value('role')) ?? 'packer';
}

function Person({ member: { id, name, email, role, lastSignIn } }: { member: ListedMember }): ReactNode {
  const { settings, actor } = useAdmin();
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
