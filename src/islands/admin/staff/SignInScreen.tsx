import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { Field } from '../../../components/forms/Field.tsx';
import { SESSION_DAYS } from '../../../domain/staff/staff.ts';
import { useHydratedRef } from '../../use-hydrated-ref.ts';
import { useForm } from '../../use-form.ts';
import type { Auth } from './use-session.ts';

export function SignInScreen({ name, auth }: { name: string; auth: Auth }): ReactNode {
  return (
    <main className="gate stack" id="main" tabIndex={-1} ref={useHydratedRef<HTMLElement>()}>
      <a className="wordmark" href="/">
        {name}
      </a>
      <h1 className="title">Staff only</h1>
      <Notice>{auth.notice}</Notice>
      {auth.linkKey ? (
        <LinkForm auth={auth} />
      ) : (
        <>
          <PasswordForm auth={auth} />
          <AskForLink isOpen={auth.notice !== ''} />
        </>
      )}
    </main>
  );
}

function PasswordForm({ auth }: { auth: Auth }): ReactNode {
  const { sending, onSubmit } = useForm(
    async ({ value }) => {
      await auth.signInWithPassword(value('password'), value('stay') !== '');
      toast('Access granted', 'Welcome to inventory management');
    },
    (error) => toastError(error.isRefusal ? 'Access denied' : 'Error', error.userMessage),
  );
  return (
    <form className="stack" method="post" onSubmit={onSubmit}>
      <Field name="password" label="Password" type="password" autoComplete="current-password" required />
      <label className="check">
        <input type="checkbox" name="stay" />
        <span>Stay signed in</span>
      </label>
      <button className="button" aria-disabled={sending}>
        Unlock
      </button>
    </form>
  );
}

/**
 * Signs in with an e-mailed link, but only on a button press: mail scanners open links, and some run the
 * page's scripts.
 */
function LinkForm({ auth }: { auth: Auth }): ReactNode {
  const { sending, failure, onSubmit } = useForm(({ id }) => auth.signInWithLink(id));
  return (
    <form className="stack" onSubmit={onSubmit}>
      <p className="muted">You will stay signed in on this device for {SESSION_DAYS} days.</p>
      <Refused>{failure?.userMessage}</Refused>
      <button className="button" aria-disabled={sending}>
        Sign In
      </button>
    </form>
  );
}

function AskForLink({ isOpen }: { isOpen: boolean }): ReactNode {
  const [sentTo, setSentTo] = useState('');
  const { sending, failure, field, onSubmit } = useForm(async ({ value, id }) => {
    setSentTo('');
    await send(() => admin['sign-in'].$post({ json: { email: value('email'), id } }));
    setSentTo(value('email'));
  });
  return (
    <details className="disclosure" open={isOpen}>
      <summary>Invited by e-mail? Get a new link</summary>
      <form className="stack" method="post" onSubmit={onSubmit}>
        <Field {...field('email', 'Your e-mail')} type="email" autoComplete="email" required />
        <Refused>{failure?.userMessage}</Refused>
        <Notice tone="good">{sentTo && `If ${sentTo} is on the staff, a link is on its way.`}</Notice>
        <button className="button button--outline" aria-disabled={sending}>
          Send Link
        </button>
      </form>
    </details>
  );
}
