import { type ReactNode, useState } from 'react';
import { api, send } from '../../client/api.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field, TextField } from '../../components/forms/Field.tsx';
import { Honeypot } from '../../components/forms/Honeypot.tsx';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { useForm } from '../use-form.ts';

export const ContactForm = island(function ContactForm({ shopEmail }: { shopEmail: string }): ReactNode {
  const [sent, setSent] = useState(false);
  const { sending, failure, field, onSubmit } = useForm(async ({ value, honeypot, id, clear }) => {
    setSent(false);
    const json = {
      ...honeypot,
      id,
      name: value('name'),
      email: value('email'),
      subject: value('subject'),
      message: value('message'),
    };
    await send(() => api.contact.$post({ json }));
    clear();
    setSent(true);
  });

  return (
    <form className="stack" ref={useHydratedRef<HTMLFormElement>()} method="post" onSubmit={onSubmit}>
      <div className="fields">
        <Field {...field('name', 'Name')} autoComplete="name" required maxLength={100} />
        <Field {...field('email', 'Email')} type="email" autoComplete="email" required maxLength={254} />
      </div>
      <Field {...field('subject', 'Subject')} required maxLength={200} />
      <TextField {...field('message', 'Message')} required maxLength={5000} />
      <Honeypot />
      <Notice tone="good">
        {sent && `Message Sent! We'll get back to you ${import.meta.env.WORDS.replyTime}.`}
      </Notice>
      <Refused>
        {failure &&
          `${failure.isRefusal ? failure.userMessage : 'Error sending message.'} Please email us directly at ${shopEmail}.`}
      </Refused>
      <button className="button" aria-disabled={sending}>
        {sending ? 'Sending...' : 'Send Message'}
      </button>
    </form>
  );
});
