import { useEffect, useState, type ReactNode } from 'react';
import { api, send } from '../../../client/api.ts';
import type { Shown } from '../../../components/catalogue/product/handles.ts';
import { soldOutIn } from '../../../components/catalogue/product/ProductView.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { Honeypot } from '../../../components/forms/Honeypot.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { useForm } from '../../use-form.ts';

export function WaitlistForm({ product, choice }: Shown): ReactNode {
  // A page at rest leaves this form as it was built, so what depends on the stock comes after the first render.
  const [isAwake, setAwake] = useState(false);
  useEffect(() => setAwake(true), []);
  const isComing = product.opensAt !== null;
  const [joined, setJoined] = useState('');
  const { sending, failure, field, onSubmit } = useForm(async ({ value, trap }) => {
    setJoined('');
    const options = { size: isComing ? choice.size : value('wanted') || null, color: choice.color };
    const json = { ...trap, ...options, email: value('email') };
    await send(() => api.products[':id'].waitlist.$post({ param: { id: String(product.id) }, json }));
    setJoined(
      isComing ? `${product.name} is about to drop` : `${describeOptions(options) || product.name} is back`,
    );
  });

  return (
    <form className="stack" method="post" onSubmit={onSubmit}>
      {isAwake && choice.size !== null && !isComing && (
        <SelectField name="wanted" label="Sold-out size" key={choice.color} defaultValue={choice.size}>
          {soldOutIn({ product, choice }).map(({ sku, size }) => (
            <option key={sku}>{size}</option>
          ))}
        </SelectField>
      )}
      <Field {...field('email', 'Your e-mail')} type="email" autoComplete="email" required />
      <Honeypot />
      <Notice tone="good">
        {joined && `We will write once when ${joined}, and then delete your address.`}
      </Notice>
      <Refused>{failure?.sentence}</Refused>
      <button className="button button--outline" aria-disabled={sending}>
        Notify Me
      </button>
    </form>
  );
}
