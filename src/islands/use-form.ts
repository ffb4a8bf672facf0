import { type SubmitEvent, useState } from 'react';
import { type ApiError, asApiError } from '../client/api.ts';
import { HONEYPOT_FIELD } from '../protocol.ts';
import { valuesOf } from './form-values.ts';

export interface Submission {
  form: HTMLFormElement;
  value(name: string): string;
  /** To send along, from a form that has a Honeypot. */
  trap: object;
}

export interface FormState {
  sending: boolean;
  /** Why the last try failed, unless its fields say so themselves. */
  failure: ApiError | null;
  errors: Record<string, string>;
  /** A field's name and label, with the server's complaint about it if there is one. */
  field(name: string, label: string): { name: string; label: string; error: string | undefined };
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

export function fieldsWith(errors: FormState['errors']): FormState['field'] {
  return (name, label) => ({ name, label, error: errors[name] && `${label} ${errors[name]}.` });
}

/** Sends an uncontrolled form once at a time. What was typed stays, whatever happens. */
export function useForm(
  submit: (submission: Submission) => Promise<void>,
  onFailure?: (error: ApiError) => void,
): FormState {
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  const [isExplained, setExplained] = useState(false);
  const errors = error?.body.fields ?? {};

  async function send(form: HTMLFormElement): Promise<void> {
    const value = valuesOf(form);
    setSending(true);
    setError(null);
    try {
      await submit({
        form,
        value,
        trap: value(HONEYPOT_FIELD) ? { [HONEYPOT_FIELD]: value(HONEYPOT_FIELD) } : {},
      });
    } catch (cause) {
      const failed = asApiError(cause);
      setError(failed);
      const faulty = [...form.querySelectorAll<HTMLInputElement>('[name]')].find(
        ({ name }) => failed.body.fields?.[name],
      );
      setExplained(Boolean(faulty));
      if (faulty) faulty.focus();
      else onFailure?.(failed);
    } finally {
      setSending(false);
    }
  }

  return {
    sending,
    errors,
    failure: isExplained ? null : error,
    field: fieldsWith(errors),
    onSubmit(event) {
      event.preventDefault();
      if (!sending) void send(event.currentTarget);
    },
  };
}
