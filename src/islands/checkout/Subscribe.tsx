import { useEffect, useRef, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { isEmail } from '../../domain/customers/email.ts';
import { CONSENT } from '../../domain/subscribers/subscribers.ts';
import { valuesOf } from '../form-values.ts';

/**
 * The checkbox for joining the mailing list. If checkout reminders are on, ticking it sends the e-mail address to
 * the server at once, so that the shop can remind a shopper who leaves without paying.
 */
export function Subscribe({ isOfBag }: { isOfBag: boolean }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const mayRemind = import.meta.env.MAY_REMIND && isOfBag;

  useEffect(() => {
    const form = box.current?.form;
    if (!form || !mayRemind) return;
    let sentEmail = '';
    let sending: Promise<unknown> = Promise.resolve();
    function sendChoice(): void {
      const typed = form ? valuesOf(form)('email').trim() : '';
      const email = box.current?.checked && isEmail(typed) ? typed : '';
      if (email === sentEmail) return;
      const json = { email: email || sentEmail, source: 'checkout', remind: email !== '' } as const;
      sentEmail = email;
      // Send one request at a time, so that an untick cannot reach the server before the tick that it undoes.
      // Failures are ignored, because they must not disturb the checkout.
      sending = sending.then(() => send(() => api.subscribe.$post({ json }))).catch(() => undefined);
    }
    // Use the native `change` event, which fires when the shopper leaves a text field. React's `onChange` would
    // fire on every keystroke.
    form.addEventListener('change', sendChoice);
    return () => form.removeEventListener('change', sendChoice);
  }, [mayRemind]);

  return (
    <label className="check small">
      <input type="checkbox" name="subscribe" ref={box} />
      {CONSENT}
      {mayRemind && ', and remind me if I do not finish'}
    </label>
  );
}
