import { type ReactNode, useState } from 'react';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { carrierOf, MAX_CARRIER_LENGTH } from '../../../domain/fulfilment/tracking-numbers.ts';
import { CARRIERS, type Tracking } from '../../../domain/orders/shipment.ts';
import type { FormState, Submission } from '../../use-form.ts';

/**
 * Fields for a tracking number and its carrier. The carrier is guessed from the number until staff pick one.
 */
export function TrackingFields({ field, known }: { field: FormState['field']; known?: Tracking }): ReactNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const [number, setNumber] = useState('');
  const recognised = carrierOf(number);
  const carrier = chosen ?? (recognised === 'Other' ? (known?.carrier ?? CARRIERS[0]) : recognised);
  const isListed = CARRIERS.some((name) => name === carrier && name !== 'Other');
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
        value={isListed ? carrier : 'Other'}
        onChange={({ target }) => setChosen(target.value)}
      >
        {CARRIERS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {!isListed && (
        <Field
          name="otherCarrier"
          label="Its name"
          maxLength={MAX_CARRIER_LENGTH}
          defaultValue={carrier === 'Other' ? '' : carrier}
        />
      )}
    </div>
  );
}

export function trackingIn({ value }: Submission): Tracking {
  return {
    carrier: value('otherCarrier').trim() || value('carrier'),
    trackingNumber: value('trackingNumber'),
  };
}
