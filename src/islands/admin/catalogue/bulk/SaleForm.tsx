import { useState, type ReactNode } from 'react';
import { Field } from '../../../../components/forms/Field.tsx';
import { formatMoment, toLocalDateTime, toTimestamp } from '../../../../domain/dates.ts';
import { EditForm, type BulkFormProps } from './EditForm.tsx';

/** The latest time that a field takes. Without it, a browser accepts a year of six digits. */
const LAST_TIME = '9999-12-31T23:59';

export function SaleForm(props: BulkFormProps): ReactNode {
  const { now, timeZone } = props.clock;
  const [typed, setTyped] = useState({ percent: '', startsAt: '', endsAt: '' });
  const percent = Number(typed.percent);
  const startsAt = typed.startsAt || null;
  const endsAt = typed.endsAt || null;
  const hasEnded = endsAt !== null && endsAt <= toLocalDateTime(now, timeZone);
  const isBackwards = endsAt !== null && startsAt !== null && endsAt <= startsAt;
  const endFault =
    (hasEnded && 'The end must be in the future.') ||
    (isBackwards && 'The end must be after the start.') ||
    undefined;
  const isValid = Number.isInteger(percent) && percent >= 1 && percent <= 99 && !endFault;

  const field = (
    name: keyof typeof typed,
  ): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: typed[name],
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });
  const when = (word: string, time: string | null): string =>
    time && time.length === LAST_TIME.length
      ? ` ${word} ${formatMoment(toTimestamp(time, timeZone), timeZone)}`
      : '';

  return (
    <EditForm
      {...props}
      edit={isValid ? { kind: 'sale', percent, startsAt, endsAt } : null}
      detail={` at ${percent}% off${when('from', startsAt)}${when('until', endsAt)}`}
    >
      <div className="fields">
        <Field
          label="Percent off"
          type="number"
          inputMode="numeric"
          min={1}
          max={99}
          required
          {...field('percent')}
        />
        <Field label="Starts" type="datetime-local" max={LAST_TIME} {...field('startsAt')} />
        <Field
          label="Ends"
          type="datetime-local"
          max={LAST_TIME}
          error={endFault}
          ref={(input) => input?.setCustomValidity(endFault ?? '')}
          {...field('endsAt')}
        />
      </div>
      <p className="small muted">
        Times are the shop's own ({timeZone}). Leave them empty for "now" and "until further notice". At the
        end, the usual prices come back by themselves.
      </p>
    </EditForm>
  );
}
