import type { ReactNode } from 'react';
import { Field, SelectField } from '../../components/forms/Field.tsx';
import type { KnownDetails } from '../../domain/customers/account.ts';
import type { Address, Customer, Profile } from '../../domain/customers/customer.stored.ts';
import { US_STATES, ZIP_PATTERN } from '../../domain/customers/us-states.ts';
import { valuesOf } from '../form-values.ts';
import { fieldsWith } from '../use-form.ts';

export function customerIn(form: HTMLFormElement): Customer {
  const value = valuesOf(form);
  const line1 = value('address.line1');
  const line2 = value('address.line2');
  const city = value('address.city');
  const address = {
    line1,
    line2,
    city,
    state: value('address.state'),
    postalCode: value('address.postalCode'),
  };
  return { email: value('email'), name: value('name'), address };
}

interface Props<Known> {
  known: Known | null | undefined;
  /** The server's complaints, by field name. */
  errors: Record<string, string>;
}

export function CustomerFields({ known, errors }: Props<KnownDetails>): ReactNode {
  return (
    <div className="stack">
      <ProfileFields known={known?.profile} errors={errors} />
      <AddressFields known={known?.address} errors={errors} />
    </div>
  );
}

export function ProfileFields({ known, errors }: Props<Profile>): ReactNode {
  const field = fieldsWith(errors);
  return (
    <>
      <Field
        {...field('email', 'Email')}
        type="email"
        autoComplete="email"
        required
        maxLength={254}
        defaultValue={known?.email}
      />
      <Field
        {...field('name', 'Full name')}
        autoComplete="shipping name"
        required
        maxLength={100}
        defaultValue={known?.name}
      />
    </>
  );
}

export function AddressFields({ known: address, errors }: Props<Address>): ReactNode {
  const field = fieldsWith(errors);
  return (
    <>
      <Field
        {...field('address.line1', 'Street address')}
        autoComplete="shipping address-line1"
        required
        maxLength={100}
        defaultValue={address?.line1}
      />
      <Field
        {...field('address.line2', 'Apartment, suite (optional)')}
        autoComplete="shipping address-line2"
        maxLength={100}
        defaultValue={address?.line2}
      />
      <div className="fields">
        <Field
          {...field('address.city', 'City')}
          autoComplete="shipping address-level2"
          required
          maxLength={60}
          defaultValue={address?.city}
        />
        <SelectField
          {...field('address.state', 'State')}
          autoComplete="shipping address-level1"
          required
          defaultValue={address?.state}
        >
          <option value="">Select</option>
          {Object.entries(US_STATES).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <Field
          {...field('address.postalCode', 'ZIP code')}
          autoComplete="shipping postal-code"
          inputMode="numeric"
          pattern={ZIP_PATTERN}
          title="Five digits, such as 59715"
          required
          defaultValue={address?.postalCode}
        />
      </div>
    </>
  );
}
