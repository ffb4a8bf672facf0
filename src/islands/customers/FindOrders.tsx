import { type ReactNode, useState } from 'react';
import { api, send } from '../../client/api.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field } from '../../components/forms/Field.tsx';
import { Honeypot } from '../../components/forms/Honeypot.tsx';
import { LINK_MINUTES } from '../../domain/customers/account.ts';
import { useForm } from '../use-form.ts';

export function FindOrders(): ReactNode {
  const [sentTo, setSentTo] = useState('');
  const { sending, failure, field, onSubmit } = useForm(async ({ value, honeypot, id, clear }) => {
    setSentTo('');
    const email = value('email');
    await send(() => api.account.find.$post({ json: { ...honeypot, email, id } }));
    clear();
    setSentTo(email);
  });

  return (
    <form className="stack" aria-labelledby="find-orders" onSubmit={onSubmit}>
      <h2 className="label" id="find-orders">
        Find my orders
      </h2>
      <p className="small muted">Ordered on another device? We will e-mail you a link. No password needed.</p>
      <Field {...field('email', 'Order email')} type="email" autoComplete="email" required maxLength={254} />
      <Honeypot />
      <Notice tone="good">
        {sentTo &&
          `If ${sentTo} has ordered here, a link is on its way. It works for ${LINK_MINUTES} minutes.`}
      </Notice>
      <Refused>{failure?.userMessage}</Refused>
      <button className="button button--outline" aria-disabled={sending}>
        {sending ? 'Sending...' : 'Send Link'}
      </button>
    </form>
  );
}
