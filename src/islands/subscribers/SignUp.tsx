import './sign-up.css';
import { useState, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field } from '../../components/forms/Field.tsx';
import { Honeypot } from '../../components/forms/Honeypot.tsx';
import { CONSENT } from '../../domain/subscribers/subscribers.ts';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { useForm } from '../use-form.ts';

export const SignUp = island(function SignUp(): ReactNode {
  const [sentTo, setSentTo] = useState('');
  const { sending, failure, field, onSubmit } = useForm(async ({ value, honeypot, clear }) => {
    setSentTo('');
    const email = value('email');
    await send(() => api.subscribe.$post({ json: { ...honeypot, email } }));
    clear();
    setSentTo(email);
  });

  return (
    <form className="sign-up" method="post" ref={useHydratedRef<HTMLFormElement>()} onSubmit={onSubmit}>
      <Field
        {...field('email', CONSENT)}
        type="email"
        autoComplete="email"
        placeholder="you@example.com"
        required
      />
      <button className="button button--outline button--small" aria-disabled={sending}>
        Sign Up
      </button>
      <Honeypot />
      <Notice tone="good">
        {sentTo &&
          `To finish, open the link that we sent to ${sentTo}. If none comes, you may be on the list already. If not, try again tomorrow.`}
      </Notice>
      <Refused>{failure?.userMessage}</Refused>
    </form>
  );
});
