import type { ReactNode } from 'react';
import { toast, toastError } from '../../../client/toast.ts';
import { Field } from '../../../components/forms/Field.tsx';

/** Text to pass on, such as a link or a code, with a button that copies it. */
export function CopyField({
  label,
  value,
  action,
}: {
  label: string;
  value: string;
  action: string;
}): ReactNode {
  const copy = (): void =>
    void navigator.clipboard.writeText(value).then(
      () => toast('Copied'),
      () => toastError('Not copied', 'Select the text, and copy it yourself.'),
    );
  return (
    <div className="copy-field">
      <Field label={label} readOnly value={value} onFocus={({ target }) => target.select()} />
      <button className="button button--small button--outline" type="button" onClick={copy}>
        {action}
      </button>
    </div>
  );
}
