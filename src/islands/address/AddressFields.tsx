import { createContext, use, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Field, SelectField } from '../../components/forms/Field.tsx';
import {
  countryName,
  HOME_COUNTRY,
  MAX_POSTCODE_LENGTH,
  postcodeIn,
  type CountryForm,
} from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { valuesOf } from '../form-values.ts';
import { fieldPropsWith } from '../use-form.ts';

/** The countries that the address form offers, each with its own field labels and rules. */
export const CountryForms = createContext<readonly CountryForm[]>([]);

export function readAddress(form: HTMLFormElement): Address {
  const value = valuesOf(form);
  return {
    line1: value('address.line1'),
    line2: value('address.line2'),
    city: value('address.city'),
    state: value('address.state'),
    postalCode: value('address.postalCode'),
    country: value('address.country') || HOME_COUNTRY,
  };
}

interface Props {
  /** A saved address to prefill the fields with. */
  known: Address | null | undefined;
  /** The server's validation errors, by field name. */
  errors: Record<string, string>;
}

export function AddressFields({ known, errors }: Props): ReactNode {
  const [country, setCountry] = useState(known?.country ?? HOME_COUNTRY);
  const served = use(CountryForms);
  const forms =
    known && !served.some((form) => form.country === known.country)
      ? [...served, plainForm(known.country)]
      : served;
  return (
    <>
      <CountryField forms={forms} country={country} onChange={setCountry} errors={errors} />
      <PlaceFields form={forms.find((form) => form.country === country)} known={known} errors={errors} />
    </>
  );
}

/** Generic address fields, for a saved address in a country that the shop no longer ships to. */
function plainForm(country: string): CountryForm {
  return {
    country,
    name: countryName(country),
    city: { label: 'City', required: false },
    state: { label: 'State', required: false, options: [] },
    postalCode: { label: 'Postal code', required: false, pattern: null, example: '' },
  };
}

export function CountryField({
  forms,
  country,
  onChange,
  errors,
}: Pick<Props, 'errors'> & {
  forms: readonly CountryForm[];
  country: string;
  onChange(country: string): void;
}): ReactNode {
  if (forms.length < 2) return <input type="hidden" name="address.country" value={country} />;
  return (
    <SelectField
      {...fieldPropsWith(errors)('address.country', 'Country')}
      autoComplete="shipping country"
      value={country}
      onChange={({ target }) => onChange(target.value)}
    >
      {forms.map((form) => (
        <option key={form.country} value={form.country}>
          {form.name}
        </option>
      ))}
    </SelectField>
  );
}

/**
 * The street, city, state and postal code fields. Changing the country keeps what was typed, except the
 * state.
 */
export function PlaceFields({ form, known, errors }: Props & { form: CountryForm | undefined }): ReactNode {
  const field = fieldPropsWith(errors);
  const { country, city, state, postalCode } = form ?? {};
  const stateProps = state && {
    ...field('address.state', state.label),
    autoComplete: 'shipping address-level1',
    required: state.required,
    defaultValue: known?.country === country ? known?.state : '',
  };
  return (
    <>
      <Field
        {...field('address.line1', 'Street address')}
        autoComplete="shipping address-line1"
        required
        maxLength={100}
        defaultValue={known?.line1}
      />
      <Field
        {...field('address.line2', 'Apartment, suite (optional)')}
        autoComplete="shipping address-line2"
        maxLength={100}
        defaultValue={known?.line2}
      />
      <div className="fields">
        {city && (
          <Field
            {...field('address.city', city.label)}
            autoComplete="shipping address-level2"
            required={city.required}
            maxLength={60}
            defaultValue={known?.city}
          />
        )}
        {stateProps &&
          (state.options.length === 0 ? (
            <Field key={country} {...stateProps} maxLength={60} />
          ) : (
            <SelectField key={country} {...stateProps}>
              <option value="">Select</option>
              {state.options.map(([value, name]) => (
                <option key={name} value={value}>
                  {name}
                </option>
              ))}
            </SelectField>
          ))}
        {postalCode && <PostcodeField form={postalCode} known={known} errors={errors} />}
      </div>
    </>
  );
}

function PostcodeField({
  form: { label, required, pattern, example },
  known,
  errors,
}: Props & { form: NonNullable<CountryForm['postalCode']> }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function check(): void {
    const typed = input.current?.value.trim();
    input.current?.setCustomValidity(
      typed && postcodeIn(pattern, typed) === null ? `${label} should look like ${example}.` : '',
    );
  }
  useLayoutEffect(check);
  return (
    <Field
      {...fieldPropsWith(errors)('address.postalCode', label)}
      ref={input}
      autoComplete="shipping postal-code"
      autoCapitalize="characters"
      inputMode={/^[\d -]+$/.test(example) ? 'numeric' : 'text'}
      required={required}
      maxLength={MAX_POSTCODE_LENGTH}
      defaultValue={known?.postalCode}
      onChange={check}
    />
  );
}
