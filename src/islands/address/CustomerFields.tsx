import type { ReactNode } from 'react';
import { Field } from '../../components/forms/Field.tsx';
import type { KnownDetails } from '../../domain/customers/account.ts';
import type { Customer, Profile } from '../../domain/customers/customer.stored.ts';
import { valuesOf } from '../form-values.ts';
import { fieldPropsWith } from '../use-form.ts';
import { AddressFields, readAddress } from './AddressFields.tsx';

export function readCustomer(form: HTMLFormElement): Customer {
  const value = valuesOf(form);
  return { email: value('email'), name: value('name'), address: readAddress(form) };
}

interface Props<Known> {
  /** Saved details to prefill the fields with. */
  known: Known | null | undefined;
  /** The server's validation errors, by field name. */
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
  const field = fieldPropsWith(errors);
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
