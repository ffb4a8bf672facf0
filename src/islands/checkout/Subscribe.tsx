import { useEffect, useRef, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { isEmail } from '../../domain/customers/email.ts';
import { CONSENT } from '../../domain/subscribers/subscribers.ts';
import { valuesOf } from '../form-values.ts';

/** The box for mail. The shop hears of it at once, so that it can remind a shopper who leaves without paying. */
export function Subscribe({ isOfBag }: { isOfBag: boolean }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const mayRemind = import.meta.env.MAY_REMIND && isOfBag;

  useEffect(() => {
    const form = box.current?.form;
    if (!form || !mayRemind) return;
    let told = '';
    let sending: Promise<unknown> = Promise.resolve();
    function tell(): void {
      const typed = form ? valuesOf(form)('email').trim() : '';
      const email = box.current?.checked && isEmail(typed) ? typed : '';
      if (email === told) return;
      const json = { email: email || told, source: 'checkout', remind: email !== '' } as const;
      told = email;
      // One at a time, so that an untick cannot overtake its tick. A failure must not disturb the checkout.
      sending = sending.then(() => send(() => api.subscribe.$post({ json }))).catch(() => undefined);
    }
    // The browser's own event, which unlike React's comes only once a field has been left.
    form.addEventListener('change', tell);
    return () => form.removeEventListener('change', tell);
  }, [mayRemind]);

  return (
    <label className="check small">
      <input type="checkbox" name="subscribe" ref={box} />
      {CONSENT}
      {mayRemind && ', and remind me if I do not finish'}
    </label>
  );
}
