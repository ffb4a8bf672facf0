import { type ReactNode, useState } from 'react';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { carrierOf } from '../../../domain/fulfilment/tracking-numbers.ts';
import { CARRIERS, type Tracking } from '../../../domain/orders/shipment.ts';
import type { FormState, Submission } from '../../use-form.ts';

/**
 * Fields for a tracking number and its carrier. The carrier is guessed from the number until staff pick one.
 */
export function TrackingFields({ field, known }: { field: FormState['field']; known?: Tracking }): ReactNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const [number, setNumber] = useState('');
  const recognised = carrierOf(number);
  const usual = recognised === 'Other' ? (known?.carrier ?? CARRIERS[0]) : recognised;
  return (
    <div className="fields">
      <Field
        {...field('trackingNumber', 'Tracking number')}
        required
        autoComplete="off"
        defaultValue={known?.trackingNumber}
        onChange={({ target }) => setNumber(target.value)}
      />
      <SelectField
        {...field('carrier', 'Carrier')}
        value={chosen ?? usual}
        onChange={({ target }) => setChosen(target.value)}
      >
        {CARRIERS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
    </div>
  );
}

export function trackingIn({ value }: Submission): {
  carrier: (typeof CARRIERS)[number];
  trackingNumber: string;
} {
  return {
    carrier: CARRIERS.find((name) => name === value('carrier')) ?? 'Other',
    trackingNumber: value('trackingNumber'),
  };
}
