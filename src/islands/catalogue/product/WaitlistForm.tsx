import { useEffect, useState, type ReactNode } from 'react';
import { api, send } from '../../../client/api.ts';
import type { ShownProduct } from '../../../components/catalogue/product/view-props.ts';
import { soldOutVariants } from '../../../components/catalogue/product/ProductView.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { Honeypot } from '../../../components/forms/Honeypot.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { useForm } from '../../use-form.ts';

export function WaitlistForm({ product, choice }: ShownProduct): ReactNode {
  // The first render must match the prebuilt HTML, which does not know the current stock. So the list of
  // sold-out sizes appears only after mounting.
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  const isComing = product.opensAt !== null;
  const [joined, setJoined] = useState('');
  const { sending, failure, field, onSubmit } = useForm(async ({ value, honeypot }) => {
    setJoined('');
    const options = { size: isComing ? choice.size : value('wanted') || null, color: choice.color };
    const json = { ...honeypot, ...options, email: value('email') };
    await send(() => api.products[':id'].waitlist.$post({ param: { id: String(product.id) }, json }));
    setJoined(
      isComing ? `${product.name} is about to drop` : `${describeOptions(options) || product.name} is back`,
    );
  });

  return (
    <form className="stack" method="post" onSubmit={onSubmit}>
      {isMounted && choice.size !== null && !isComing && (
        <SelectField name="wanted" label="Sold-out size" key={choice.color} defaultValue={choice.size}>
          {soldOutVariants({ product, choice }).map(({ sku, size }) => (
            <option key={sku}>{size}</option>
          ))}
        </SelectField>
      )}
      <Field {...field('email', 'Your e-mail')} type="email" autoComplete="email" required />
      <Honeypot />
      <Notice tone="good">
        {joined && `We will write once when ${joined}, and then delete your address.`}
      </Notice>
      <Refused>{failure?.userMessage}</Refused>
      <button className="button button--outline" aria-disabled={sending}>
        Notify Me
      </button>
    </form>
  );
}
