import { type ReactNode, useState } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { parseDollars } from '../../../domain/money.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';

export function NewCodeForm({ onMade }: { onMade(): void }): ReactNode {
  const [kind, setKind] = useState('percent');

  async function create({ value, hasChanged, clear }: Submission): Promise<void> {
    const kinds: Discount['gives'][] = [
      { kind: 'percent', percent: Number(value('gives.percent')) },
      { kind: 'amount', amount: parseDollars(value('gives.amount')) ?? 0 },
    ];
    const json = {
      code: value('code'),
      gives: kinds.find((each) => each.kind === kind) ?? { kind: 'shipping' as const },
      minimum: parseDollars(value('minimum')) ?? 0,
      startsAt: value('startsAt') || null,
      endsAt: value('endsAt') || null,
      uses: Number(value('uses')) || null,
    };
    await send(() => admin.codes.$post({ json }));
    if (!hasChanged()) setKind('percent');
    clear();
    toast('Code created');
    onMade();
  }

  return (
    <ActionForm action="Create Code" submit={create}>
      {({ field }) => (
        <>
          <Field {...field('code', 'Code')} required autoCapitalize="characters" autoComplete="off" />
          <SelectField label="Gives" onChange={({ target }) => setKind(target.value)}>
            <option value="percent">A percentage off</option>
            <option value="amount">An amount off</option>
            <option value="shipping">Free shipping</option>
          </SelectField>
          {kind === 'percent' && (
            <Field {...field('gives.percent', 'Percent')} type="number" min={1} max={100} required />
          )}
          {kind === 'amount' && <MoneyField {...field('gives.amount', 'Dollars')} cents={null} required />}
          <MoneyField {...field('minimum', 'Minimum subtotal (optional)')} cents={null} />
          <Field {...field('uses', 'Number of uses (optional)')} type="number" min={1} />
          <Field {...field('startsAt', 'Starts (optional)')} type="datetime-local" />
          <Field {...field('endsAt', 'Ends (optional)')} type="datetime-local" />
        </>
      )}
    </ActionForm>
  );
}
