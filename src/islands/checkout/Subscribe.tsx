import { useEffect, useRef, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { isEmail } from '../../domain/customers/email.ts';
import { CONSENT } from '../../domain/subscribers/subscribers.ts';
import { valuesOf } from '../form-values.ts';

/** The mailing list's checkbox. A tick is sent at once, so that the shop can remind a shopper who leaves without paying. */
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
      // One at a time, so that an untick cannot overtake its tick. A failure must not disturb the checkout.
      sending = sending.then(() => send(() => api.subscribe.$post({ json }))).catch(() => undefined);
    }
    // The browser's own event, which unlike React's comes only once a field has been left.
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
