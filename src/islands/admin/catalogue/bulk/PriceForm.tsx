import { useState, type ReactNode } from 'react';
import { Field, SelectField } from '../../../../components/forms/Field.tsx';
import type { BulkEdit } from '../../../../domain/catalogue/editing/bulk-edit.ts';
import { parseDollars } from '../../../../domain/money.ts';
import { EditForm, type BulkFormProps } from './EditForm.tsx';

/** The ways to re-price. `editBy` takes what was typed, in hundredths: of a dollar, or of one percent. */
const WAYS: { label: string; unit: string; editBy(hundredths: number): BulkEdit }[] = [
  { label: 'Set to one price', unit: 'Price', editBy: (price) => ({ kind: 'set-price', price }) },
  {
    label: 'Raise by a percentage',
    unit: 'Percent',
    editBy: (by) => ({ kind: 'move-price', percent: by / 100, amount: 0 }),
  },
  {
    label: 'Lower by a percentage',
    unit: 'Percent',
    editBy: (by) => ({ kind: 'move-price', percent: -by / 100, amount: 0 }),
  },
  {
    label: 'Raise by an amount',
    unit: 'Dollars',
    editBy: (by) => ({ kind: 'move-price', percent: 0, amount: by }),
  },
  {
    label: 'Lower by an amount',
    unit: 'Dollars',
    editBy: (by) => ({ kind: 'move-price', percent: 0, amount: -by }),
  },
];

export function PriceForm(props: BulkFormProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState('');
  const way = WAYS[chosen];
  const hundredths = parseDollars(typed);
  return (
    <EditForm {...props} edit={way && hundredths !== null ? way.editBy(hundredths) : null}>
      <div className="fields">
        <SelectField label="How" value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
          {WAYS.map(({ label }, index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </SelectField>
        <Field
          label={way?.unit ?? ''}
          inputMode="decimal"
          pattern="\d{1,7}(\.\d{1,2})?"
          title="A number, such as 10 or 19.99"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <p className="small muted">This changes the usual price of every size. Sale prices stay as they are.</p>
    </EditForm>
  );
}
