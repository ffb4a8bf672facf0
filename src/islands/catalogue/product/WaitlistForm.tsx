import { useState, type ReactNode } from 'react';
import { api, send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { Honeypot } from '../../../components/forms/Honeypot.tsx';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { useForm } from '../../use-form.ts';
import type { Choice } from './use-choice.ts';

/** Offered before a release, and whenever the chosen colour has a size that is sold out, since such a size cannot be picked above. */
export function WaitlistForm({ product, choice }: { product: Card; choice: Choice }): ReactNode {
  const soldOut = product.variants.filter(
    ({ color, available }) => color === choice.color && available === 0,
  );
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
  if (soldOut.length === 0 && !isComing) return null;

  return (
    <details className="disclosure" open={isComing || undefined} suppressHydrationWarning>
      <summary>Tell me when it {isComing ? 'drops' : 'is back'}</summary>
      <form className="stack" method="post" onSubmit={onSubmit}>
        {choice.size !== null && !isComing && (
          <SelectField name="wanted" label="Sold-out size" key={choice.color} defaultValue={choice.size}>
            {soldOut.map(({ sku, size }) => (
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
    </details>
  );
}
