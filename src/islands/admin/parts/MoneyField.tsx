import type { ComponentProps, ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import { type Cents, toDecimal } from '../../../domain/money.ts';

/** A field for an amount in dollars. Its pattern accepts only text that `parseDollars` can read. */
export function MoneyField({
  cents,
  ...field
}: ComponentProps<typeof Field> & { cents: Cents | null }): ReactNode {
  const defaultValue = cents === null ? '' : toDecimal(cents);
  return (
    <Field
      inputMode="decimal"
      pattern="\d{1,7}(\.\d{1,2})?"
      title="Dollars, such as 19.99"
      defaultValue={defaultValue}
      {...field}
    />
  );
}
