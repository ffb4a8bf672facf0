import { type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ApiError } from '../client/api.ts';
import { reveal } from '../client/reveal.ts';
import { HONEYPOT_FIELD } from '../protocol.ts';
import { valuesOf } from './form-values.ts';
import { useChange } from './use-change.ts';

export interface Submission {
  form: HTMLFormElement;
  value(name: string): string;
  /**
   * The hidden spam-trap field, if a bot filled it in. Spread this into the request of a form that has a
   * `Honeypot`.
   */
  honeypot: object;
  /**
   * An idempotency key. It stays the same across retries, until the server accepts or rejects the submission.
   */
  id: string;
  /** Whether any field has changed since the form was submitted. */
  hasChanged(): boolean;
  /** Resets the form, unless a field has changed since it was submitted. */
  clear(): void;
}

export interface FormState {
  sending: boolean;
  /** The last submission's error. Null if there was none, or if it is already shown beside a field. */
  failure: ApiError | null;
  errors: Record<string, string>;
  /** Returns the props for a field: its name, its label and any validation error from the server. */
  field(name: string, label: string): { name: string; label: string; error: string | undefined };
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

export function fieldPropsWith(errors: FormState['errors']): FormState['field'] {
  return (name, label) => ({ name, label, error: errors[name] && `${label} ${errors[name]}.` });
}

/**
 * Handles submitting an uncontrolled form. A failure never loses what was typed, and the first field that the
 * server rejects is focused and scrolled into view.
 */
export function useForm(
  submit: (submission: Submission) => Promise<void>,
  onFailure?: (error: ApiError) => void,
): FormState {
  const { sending, run } = useChange();
  const [failed, setFailed] = useState<{ error: ApiError; isExplained: boolean } | null>(null);
  const errors = failed?.error.body.fields ?? {};

  async function sendForm(form: HTMLFormElement): Promise<void> {
    const error = await run((id) => {
      setFailed(null);
      return submit(submissionOf(form, id));
    });
    if (!error) return;
    const faulty = [...form.querySelectorAll<HTMLInputElement>('[name]:not([type=hidden])')].find(
      ({ name }) => error.body.fields?.[name],
    );
    flushSync(() => setFailed({ error, isExplained: Boolean(faulty) }));
    if (faulty) reveal(faulty);
    else onFailure?.(error);
  }

  return {
    sending,
    errors,
    failure: failed && !failed.isExplained ? failed.error : null,
    field: fieldPropsWith(errors),
    onSubmit(event) {
      event.preventDefault();
      void sendForm(event.currentTarget);
    },
  };
}

function submissionOf(form: HTMLFormElement, id: string): Submission {
  const value = valuesOf(form);
  const typed = (): string => JSON.stringify([...new FormData(form)]);
  const atPress = typed();
  const hasChanged = (): boolean => typed() !== atPress;
  const honeypot = value(HONEYPOT_FIELD) ? { [HONEYPOT_FIELD]: value(HONEYPOT_FIELD) } : {};
  return { form, value, honeypot, id, hasChanged, clear: () => hasChanged() || form.reset() };
}
