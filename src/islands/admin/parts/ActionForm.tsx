import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { type FormState, type Submission, useForm } from '../../use-form.ts';

interface Props {
  /** The button's words. */
  action: string;
  submit(submission: Submission): Promise<void>;
  onChange?(form: HTMLFormElement): void;
  quiet?: boolean;
  disabled?: boolean;
  children?: (form: FormState) => ReactNode;
}

/** One thing that staff can do: its fields, its button, and why it failed if it did. */
export function ActionForm({ action, submit, onChange, quiet, disabled, children }: Props): ReactNode {
  const form = useForm(submit);
  return (
    <form
      className="stack"
      onSubmit={form.onSubmit}
      onChange={({ currentTarget }) => onChange?.(currentTarget)}
    >
      {children?.(form)}
      <Notice tone="error">{form.failure?.sentence}</Notice>
      <div>
        <button
          className={`button button--small ${quiet ? 'button--outline' : ''}`}
          disabled={disabled}
          aria-disabled={form.sending}
        >
          {action}
        </button>
      </div>
    </form>
  );
}
